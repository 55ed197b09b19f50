"""Keywords that hold other spells and abilities off: ward and split second."""

from collections.abc import Sequence

from ...model.abilities import ON_STACK, Ability, Price, Static, Under
from ...model.events import BecomesTarget
from ...model.references import OfEvent
from ...model.tree import Amount
from ...procedures.mana import CantActivateThose
from ...procedures.permissions import CantCast
from ...wordings.casting.countering import CounterIt
from ...wordings.filters import IS_THIS, OPPONENT, PLAYER, ControlledBy, Non
from ...wordings.flow import Pay, Unless, Where
from ...wordings.lines import triggered
from ...wordings.selectors import Behind, Every
from ...wordings.when import Happens, of_this
from ..defining import keyword, plain


@keyword("ward", "<keyword cost> [, where x is <amount>]")
def _ward(price: Price, x: Amount | None) -> Sequence[Ability] | None:  # 702.21
    if ("{X}" in price.mana) != bool(x):
        return None
    spell = OfEvent("others")
    targeted = of_this(Happens(BecomesTarget, ControlledBy(OPPONENT)))
    countering = Unless(CounterIt(spell), Behind(spell), Pay(price))  # 702.21a
    return [triggered(targeted, Where(countering, x) if x else countering)]  # 702.21b


_NO_RESPONSE = Under(CantCast(Non(IS_THIS))), Under(CantActivateThose(even_mana=False))  # 702.61a, 702.61b
plain("split second", Static(Every(PLAYER), _NO_RESPONSE, zones=ON_STACK))  # 702.61
