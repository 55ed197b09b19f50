"""Skipping steps, phases and turns (614.10)."""

from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from ...model.abilities import END_OF_TURN, FOREVER, Replacement, Until
from ...model.context import Context, Effect
from ...model.events import BeginCombat, BeginStep, BeginTurn, Proposed
from ...model.references import ONE, Known
from ...model.tree import Amount, Filter, Instruction
from ...procedures import turns
from ...reader.grammar import phrase, vocabulary, wording
from ...table import rule
from ...tracking import effects
from ..filters import IS_YOU, Is
from .awaiting_events import Alteration, Outcome, Replacing
from .instead import awaiting
from .of_players import WouldBegin


class Skip(Alteration, frozen=True):
    alters = (BeginTurn, BeginCombat, BeginStep)

    async def apply(self, effect: Effect[Replacement], events: list[Any]) -> Sequence[Proposed]:
        return turns.skip(effect.ctx.game, events)


class SkipNext(Instruction, frozen=True):
    once_for_a_team: ClassVar[bool] = True
    what: WouldBegin
    amount: Amount = ONE
    until: Until = FOREVER

    @rule("500.11", "614.10", "614.10a")
    async def do(self, ctx: Context) -> None:
        ability = Replacing(replace(self.what, who=Is(Known((ctx.actor,)))), alteration=Skip(), once=True)
        for _ in range(self.amount.count(ctx)):
            effects.begin(ctx, ability, self.until)


vocabulary("skipped", {"turn[s]": WouldBegin(BeginTurn), "combat phase[s]": WouldBegin(BeginCombat)})
phrase("skipped", "<step>", lambda steps: WouldBegin(BeginStep, steps))
phrase(
    "action",
    "skip (your | their) next [<number>] <skipped> [<(this turn)>]",
    lambda amount, what, this_turn: SkipNext(what, amount or ONE, END_OF_TURN if this_turn else FOREVER),
)


@wording("clause", "([you] skip your | <whoever> skip[s] their) <skipped>")
def _always(who: Filter | None, what: WouldBegin) -> Instruction | None:
    return awaiting(replace(what, who=who or IS_YOU), Outcome(Skip()))
