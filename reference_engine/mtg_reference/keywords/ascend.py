"""Ascend, and the city's blessing (702.131)."""

from ..model.abilities import ON_STACK, AsSoonAs
from ..model.context import Context
from ..model.references import Number
from ..model.tree import Condition, Instruction
from ..procedures.resolving import BeforeResolving
from ..reader.grammar import vocabulary
from ..table import rule
from ..wordings.amounts import Comparison
from ..wordings.conditions import Joined, Not, exists
from ..wordings.filters import PERMANENT, YOURS, all_of
from ..wordings.flow import If
from .defining import plain

_BLESSING = "the city's blessing"


class _IsBlessed(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return _BLESSING in ctx.actor.marks


class _Bless(Instruction, frozen=True):
    @rule("702.131c")
    async def do(self, ctx: Context) -> None:
        ctx.controller.marks[_BLESSING] = 1


_IS_DUE = Joined("and", (exists(all_of(PERMANENT, YOURS), Comparison(">=", Number(10))), Not(_IsBlessed())))
plain(
    "ascend",
    AsSoonAs(_Bless(), only_while=_IS_DUE),  # 702.131b
    BeforeResolving(If(_IS_DUE, _Bless()), zones=ON_STACK),  # 702.131a
)
vocabulary("player state", {f"have {_BLESSING}": _IsBlessed()})
