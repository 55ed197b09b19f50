"""Aura swap (702.65)."""

from collections.abc import Sequence

from ..model.abilities import Ability, Price
from ..wordings.filters import OfType, actors, all_of
from ..wordings.flow import May
from ..wordings.lines import activated
from ..wordings.moving.exchanging import SwapAura
from ..wordings.selectors import Some
from .defining import keyword


@keyword("aura swap", "<keyword cost>")
def _aura_swap(price: Price) -> Sequence[Ability]:  # 702.65
    return [activated(price, May(SwapAura(Some(all_of(OfType("Aura"), actors("hand"))))))]
