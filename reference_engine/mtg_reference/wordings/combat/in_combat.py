"""What creatures are doing in combat, and changing whom they attack."""

from typing import cast

from ...asking import choices, defenders
from ...model.context import About, Context
from ...model.events import Blocks, Event
from ...model.objects import GameObject
from ...model.tree import Filter, Instruction, Selector
from ...reader.grammar import phrase
from ...table import rule
from ...tracking import fighters
from ..amounts import SOME, Comparison
from ..conditions import Fits
from ..filters import OfObjects
from ..when import Party


class _Reselect(Instruction, frozen=True):
    attacker: Selector

    @rule("508.7", "508.7a", "508.7b")
    async def do(self, ctx: Context) -> None:
        game = ctx.game
        for creature in await choices.permanents(ctx, self.attacker):
            among = (
                defenders.possible(game, creature.controller) if creature in game.combat.attacking else []
            )  # 508.7c, 508.7e
            for defender in await choices.pick(game, ctx.actor, ctx, f"What does {creature} attack?", among):
                fighters.set_attacking(game, creature, defender)


class _BlocksSeveral(Party, frozen=True):
    """It blocks so many such creatures."""

    how_many: Comparison
    those: Filter

    def watches(self) -> tuple[type[Event], ...]:
        return (Blocks,)

    @rule("509.3e")
    def match(self, ctx: Context, event: Blocks) -> About | None:
        creature = self.once_for(event)
        blocked = ctx.game.combat.blocking.get(creature, [])
        enough = self.how_many.holds_for(ctx, sum(self.those.fits(ctx, one) for one in blocked))
        return About((creature,)) if enough and self.who.fits(ctx, creature) else None

    def once_for(self, event: Blocks) -> GameObject:
        return cast(GameObject, event.subject)


class _HadToAttack(OfObjects, frozen=True):
    @rule("508.1d", "701.15b")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return obj in ctx.game.combat.compelled  # 506.6


phrase("action", "reselect which player or (permanent | planeswalker) <singled out> is attacking", _Reselect)
phrase(
    "happening",
    "block <bound> <nouns>",
    lambda many, those: None if many == SOME else _BlocksSeveral(many, those),
)
phrase("fact", "<singled out> had to attack this combat", lambda that: Fits(that, _HadToAttack()))
