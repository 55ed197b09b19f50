"""Effects that last (611.2), and effects that change the rules (613.11)."""

from collections.abc import Callable, Sequence
from itertools import filterfalse

from msgspec.structs import replace

from ..model.abilities import Ability, Exemption, Replacement, RuleChange
from ..model.context import Context, Effect, Until
from ..model.game import Game
from ..model.objects import Entity, GameObject, Side
from ..table import rule
from . import influence, layers


@rule("611.2a")
def begin(
    ctx: Context, ability: Ability, until: Until, locked: Sequence[Entity] | None = None, remaining: int = 0
) -> None:
    ability = replace(ability, text=ability.text or ctx.ability.text, words=ctx.ability.words)
    fixed = None if locked is None else list(locked)
    ctx.game.effects.append(Effect(ability, replace(ctx), ctx.game.tick(), until, fixed, remaining))
    layers.refresh(ctx.game)


def end(game: Game, over: Callable[[Effect[Ability]], bool]) -> None:
    lasting = list(filterfalse(over, game.effects))
    if len(lasting) < len(game.effects):
        game.effects = lasting
        layers.refresh(game)


@rule(
    "514.2",
    provided={
        "614.3": lambda game: game.at_work(Replacement),
        "615.3": lambda game: game.at_work(Replacement),
    },
)
def end_with_the_turn(game: Game) -> None:
    end(game, lambda effect: effect.until is Until.END_OF_TURN)


@rule("611.2a")
def end_for(game: Game, side: Side, until: Until) -> None:
    """The side has come to the point in its turn that these effects of theirs last until."""
    end(game, lambda effect: effect.until is until and effect.ctx.controller in side)


@rule(
    provided={
        "112.4": lambda game, spell, _: _is_changed(game, spell),
        "400.7a": lambda game, spell, _: _is_changed(game, spell),
    }
)
def carry_over(game: Game, spell: GameObject, permanent: GameObject) -> None:
    """What changed a permanent spell goes on changing the permanent."""
    for effect in game.effects:
        if effect.locked is not None and spell in effect.locked:
            effect.locked.append(permanent)


def _is_changed(game: Game, spell: GameObject) -> bool:
    return any(spell in (effect.locked or ()) for effect in game.effects)


def exempting(game: Game, exemption: Exemption, entity: Entity) -> list[Effect[RuleChange]]:
    """The effects that change that rule for that player or object."""
    found = []
    for effect in game.at_work(RuleChange):
        if effect.ability.exemption is exemption and _covers(effect, entity):
            found.append(effect)
    return found


def _covers(effect: Effect[RuleChange], entity: Entity) -> bool:
    if effect.locked is not None:
        return entity in effect.locked
    return effect.ability.subject.fits(effect.ctx, entity) and influence.can_affect(effect.ctx, entity)
