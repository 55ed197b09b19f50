"""Keywords that trigger as their permanent dies."""

from collections.abc import Sequence

from ..model.abilities import Ability, Price
from ..reader.parser import unbound
from ..wordings.flow import Did, If, May, Pay, Steps
from ..wordings.lines import triggered
from .defining import keyword, worded

_DIES = "When this permanent is put into a graveyard from the battlefield,"


def _comes_back_once(name: str, kind: str) -> None:
    back = f"return it to the battlefield under its owner's control with a {kind} counter on it."
    worded(name, f"{_DIES} if it had no {kind} counters on it, {back}")


_comes_back_once("persist", "-1/-1")  # 702.79
_comes_back_once("undying", "+1/+1")  # 702.93
worded("afterlife N", f"{_DIES} create N 1/1 white and black Spirit creature tokens with flying.")  # 702.135
worded(  # 702.46
    "soulshift N",
    f"{_DIES} you may return target Spirit card with mana value N or less from your graveyard to your hand.",
)


@keyword("recover", "<keyword cost>")
def _recover(price: Price) -> Sequence[Ability]:  # 702.59
    home = unbound("do", "return this card from your graveyard to your hand")
    body = Steps((May(Pay(price)), If(Did(), home, unbound("do", "exile this card"))))
    return [triggered(unbound("event", "a creature is put into your graveyard from the battlefield"), body)]
