"""Battles (310): their state-based actions, and what happens when a Siege is defeated."""

from ..asking import protectors
from ..events import zones
from ..model.abilities import Body, Triggered
from ..model.context import About, Context
from ..model.events import Event, LosesCounters, Proposed
from ..model.game import Game
from ..model.objects import GameObject
from ..model.references import THIS
from ..model.tree import Instruction, Trigger
from ..queries import influence
from ..table import rule
from ..tracking import moves
from . import playing_now, state_based
from .permissions import FREE, Permission


async def _check(game: Game) -> list[Proposed]:
    battles = [obj for obj in game.battlefield if "Battle" in obj.now.types]
    doomed = [one for one in battles if is_defeated(game, one) or not await has_a_protector(game, one)]
    return [moves.proposal(game, one, "graveyard") for one in doomed]


@rule("122.1g", "310.7", "704.5v", when=True)
def is_defeated(game: Game, battle: GameObject) -> bool:
    waiting = [obj.announcement for obj in (*game.triggered, *game.stack) if obj.announcement]
    has_triggered = any(one.ctx.source is battle and isinstance(one.ability, Triggered) for one in waiting)
    return not battle.counters.get("defense") and not has_triggered


@rule("310.10", "704.5w", "704.5x")
async def has_a_protector(game: Game, battle: GameObject) -> bool:
    if battle.protector in protectors.possible(game, battle) or battle in game.combat.attacking.values():
        return True
    await protectors.choose(game, battle)
    return battle.protector is not None


class _LastDefenseIsRemoved(Trigger, frozen=True):
    def watches(self) -> tuple[type[Event], ...]:
        return (LosesCounters,)

    @rule("310.11b")
    def match(self, ctx: Context, event: LosesCounters) -> About | None:
        return About() if event.subject is ctx.source and event.kind == "defense" and not event.left else None


class _CastTransformed(Instruction, frozen=True):
    @rule("310.11b")
    async def do(self, ctx: Context) -> None:
        exiled = await zones.put(ctx.game, influence.permanents(ctx, THIS), "exile", ctx)
        able = [card for card in exiled if card.printed.layout == "transform"]
        await playing_now.offer(ctx, able, Permission(FREE, face=1))


SIEGE_ABILITY = Triggered(
    Body.of(_CastTransformed()),
    _LastDefenseIsRemoved(),
    text="When it is defeated, exile it, then you may cast it transformed.",
)
state_based.FURTHER.append(_check)
