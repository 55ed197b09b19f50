"""Haunt (702.55)."""

from collections.abc import Sequence

from ..events import zones
from ..model.abilities import IN_EXILE, Ability
from ..model.context import About, Context
from ..model.events import Move
from ..model.objects import GameObject
from ..model.references import THIS
from ..model.tree import Instruction, Selector, Target
from ..queries import influence
from ..reader.grammar import vocabulary
from ..table import rule
from ..wordings.filters import CREATURE, PERMANENT, In, OfObjects
from ..wordings.lines import triggered
from ..wordings.when import DIES, Moves, of_this
from .defining import keyword


class _Haunts(dict[GameObject, GameObject]):
    """What each card in exile haunts."""


class _ExileHaunting(Instruction, frozen=True):
    creature: Selector

    @rule("702.55b")
    async def do(self, ctx: Context) -> None:
        for card in await zones.put(ctx.game, influence.objects(ctx, THIS), "exile", ctx):
            for creature in influence.permanents(ctx, self.creature):
                ctx.game.part(_Haunts)[card] = creature


class _Haunted(OfObjects, frozen=True):
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return ctx.game.part(_Haunts).get(ctx.source) is obj


class _HauntedDies(Moves, frozen=True):
    def works_in(self) -> frozenset[str]:
        return IN_EXILE  # 702.55c


class _HasResolved(Moves, frozen=True):
    def match(self, ctx: Context, event: Move) -> About | None:
        return Moves.match(self, ctx, event) if event.verb == "resolve" else None


vocabulary(
    "plain event",
    {"the creature (it | this card) haunts dies": _HauntedDies(PERMANENT, In("graveyard"), who=_Haunted())},
)


@keyword("haunt")
def _haunt() -> Sequence[Ability]:  # 702.55a
    events = DIES, _HasResolved(In("stack"), In("graveyard"))
    return [triggered(of_this(event), _ExileHaunting(Target(CREATURE))) for event in events]
