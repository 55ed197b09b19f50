"""Effects that last (611.2)."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from ..model.abilities import Ability, Keyword, Replacement, Resolving, Static, Until
from ..model.context import Context, Effect
from ..model.game import Game
from ..model.objects import Entity, GameObject, Side
from ..model.references import Number
from ..model.tree import Amount, Filter, Node, Variable, rewritten, walk
from ..table import rule
from . import layers

_N = TypeVar("_N", bound=Node)


@rule("611.2a")
def begin(
    ctx: Context, ability: Ability, until: Until, locked: Sequence[Entity] | None = None, remaining: int = 0
) -> None:
    game = ctx.game
    ability = replace(ability, text=ability.text or ctx.ability.text)
    those = None if locked is None else list(locked)
    game.effects.append(
        Effect(ability, ctx.fork(), game.tick(), until, those, remaining, turn=game.turn.number)
    )
    if until.as_long_as and not until.as_long_as.holds(ctx):
        game.effects.pop()  # 611.2b
    layers.refresh(game)


@rule("608.2h", "611.2d")
def fixed(ctx: Context, node: _N) -> _N:
    """With its numbers and choices as they are now. Descriptions and granted abilities go on counting."""

    def now(part: Node) -> Node | None:
        if isinstance(part, Amount):
            return Number(part.value(ctx))
        return part if isinstance(part, Filter | Keyword | Resolving | Static | Replacement) else None

    return rewritten(with_choices_fixed(ctx, node), now)


def end(game: Game, over: Callable[[Effect[Ability]], bool]) -> None:
    lasting = [effect for effect in game.effects if not over(effect)]
    if len(lasting) < len(game.effects):
        game.effects = lasting
        layers.refresh(game)


def lasts_until(effect: Effect[Ability], point: str) -> bool:
    return effect.until is not None and effect.until.point == point


@rule("514.2", "614.3", "615.3")
def end_with_the_turn(game: Game) -> None:
    end(game, lambda effect: lasts_until(effect, "end of turn") or lasts_until(effect, "end of combat"))
    end_for(game, game.turn.side, "the end of your next turn")


@rule("611.2a")
def end_for(game: Game, side: Side, point: str) -> None:
    """The side has come to the point in its turn that these effects of theirs last until."""

    def is_over(effect: Effect[Ability]) -> bool:
        too_soon = point == "the end of your next turn" and effect.turn == game.turn.number
        return lasts_until(effect, point) and effect.ctx.controller in side and not too_soon

    end(game, is_over)


@rule("112.4", "400.7a")
def carry_over(game: Game, spell: GameObject, permanent: GameObject) -> None:
    """What changed a permanent spell goes on changing the permanent."""
    for effect in game.effects:
        if effect.locked is not None and spell in effect.locked:
            effect.locked.append(permanent)


def with_choices_fixed(ctx: Context, node: _N) -> _N:
    if not _has_choices(node):
        return node
    return rewritten(node, lambda part: part.fixed(ctx) if isinstance(part, Variable) else None)


@lru_cache(maxsize=4096)
def _has_choices(node: Node) -> bool:
    return any(isinstance(part, Variable) for part in walk(node))
