"""Renown (702.112)."""

from collections.abc import Sequence

from ..model.abilities import Ability
from ..model.context import Context
from ..model.events import Event
from ..model.tree import Amount, Instruction
from ..reader.grammar import vocabulary
from ..reader.parser import unbound
from ..table import rule
from ..tracking import triggers
from ..wordings.conditions import Fits, Not
from ..wordings.filters import state_word
from ..wordings.flow import Steps
from ..wordings.lines import triggered
from ..wordings.markers.placing import PlaceCounters, SoMany
from ..wordings.pronouns import SELF
from ..wordings.when import Happens
from .defining import keyword


class BecomesRenowned(Event):
    pass


class _BecomeRenowned(Instruction, frozen=True):
    @rule("702.112b")
    async def do(self, ctx: Context) -> None:
        if ctx.source.is_permanent:
            ctx.source.marks["renowned"] = 1
            triggers.notice(ctx.game, BecomesRenowned(ctx.source))


_RENOWNED = state_word("renowned", lambda game, obj: "renowned" in obj.marks)
vocabulary("happening", {"become renowned": Happens(BecomesRenowned)})


@keyword("renown", "<number>")
def _renown(number: Amount) -> Sequence[Ability]:  # 702.112a
    body = Steps((PlaceCounters((SoMany(number, "+1/+1"),), SELF), _BecomeRenowned()))
    return [
        triggered(
            unbound("event", "this creature deals combat damage to a player"),
            body,
            Not(Fits(SELF, _RENOWNED)),
        )
    ]
