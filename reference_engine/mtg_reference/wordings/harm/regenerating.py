"""Regeneration (701.19)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...asking import choices
from ...events import permanents, replacement
from ...model.abilities import END_OF_TURN, Modifier, Replacement, Under
from ...model.context import About, Context, Effect
from ...model.events import Destroy, Proposed
from ...model.references import Known, OfEvent
from ...model.tree import Instruction, Node, Selector
from ...queries import influence, modifiers
from ...reader.grammar import phrase, wording
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects
from ..filters import CREATURE
from ..lasting import Apply
from ..pronouns import SUBJECT, Treated
from ..selectors import Such


class CantBeRegenerated(Modifier, frozen=True):
    pass


class _Regeneration(Instruction, frozen=True):
    async def do(self, ctx: Context) -> None:
        for permanent in influence.permanents(ctx, OfEvent()):
            permanents.regenerate(ctx.game, permanent)


class Regenerates(Replacement, frozen=True):
    what: Selector

    def watches(self) -> tuple[type, ...]:
        return (Destroy,)

    def applies(self, ctx: Context, event: Destroy) -> bool:
        if not event.can_regenerate or modifiers.has(ctx.game, event.subject, CantBeRegenerated):
            return False  # 701.19c
        return event.subject in self.what.select(ctx)

    @rule("614.8", "701.19a", "701.19b")
    async def replace(self, effect: Effect[Replacement], events: list[Destroy]) -> Sequence[Proposed]:
        return [replacement.instead(effect, one, _Regeneration(), About((one.subject,))) for one in events]


class Regenerate(Instruction, frozen=True):
    what: Selector

    def bind(self, scope: Scope) -> Node:
        return replace(self, what=scope.permanent(self.what))

    @rule("701.19a")
    async def do(self, ctx: Context) -> None:
        for permanent in await choices.permanents(ctx, self.what):
            effects.begin(ctx, Regenerates(Known((permanent,)), once=True), END_OF_TURN)


phrase("action", "regenerate <objects>", Regenerate)
phrase("ability", "if <self> would be destroyed , regenerate it .", Regenerates)
phrase(
    "deed",
    "can't be regenerated <duration>",
    lambda until: Apply(SUBJECT, (Under(CantBeRegenerated()),), until=until),
)


@wording("clause", "a creature dealt damage this way can't be regenerated this turn")
def _burnt() -> Instruction:
    return Apply(Such(Treated("dealt"), CREATURE), (Under(CantBeRegenerated()),), until=END_OF_TURN)
