"""The keywords that are characteristic-defining abilities (604.3)."""

from ..model.abilities import ANYWHERE, Static
from ..model.references import THIS
from ..wordings.changing.retyping import EveryCreatureType, SetColors
from .defining import plain

plain("changeling", Static(THIS, (EveryCreatureType(),), defining=True, zones=ANYWHERE))  # 702.73
plain("devoid", Static(THIS, (SetColors(()),), defining=True, zones=ANYWHERE))  # 702.114
