"""Banding (702.22). The protocol has no way to declare a band, so only its part in combat damage comes up."""

from ..procedures.combat_damage import Bands
from .defining import plain

plain("banding", Bands())  # 702.22
