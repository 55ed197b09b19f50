"""Continuous effects, worked out afresh from base values in layers (613)."""

import re
from collections.abc import Callable
from operator import attrgetter

from msgspec.structs import replace

from ..model.abilities import Layer, Static
from ..model.context import Effect
from ..model.events import ChangesControl
from ..model.game import Game
from ..model.objects import GameObject
from ..table import rule
from . import combat, influence, triggers

_SIZE_COUNTER = re.compile(r"([+-]\d+)/([+-]\d+)")
_LAYER = attrgetter("layer")
_CHANGING_WHAT_WORKS = frozenset(Layer) - {Layer.COLOR, Layer.SET_SIZE, Layer.MODIFY_SIZE}
_Started = dict[object, tuple[Effect[Static], list[GameObject]]]


def refresh(game: Game) -> None:
    """Bring every object up to date. Called after anything that could change one."""
    compute(game)
    for permanent in game.battlefield:
        if permanent.controller is not permanent.last_controller:
            control_changes(game, permanent)
    if game.combat.attacking or game.combat.blocking:
        combat.drop_those_that_no_longer_fight(game)


@rule(
    provided={
        "302.6": lambda game, obj: obj.last_controller,
        "506.4": lambda game, obj: obj in game.combat.attacking or obj in game.combat.blocking,
    }
)
def control_changes(game: Game, permanent: GameObject) -> None:
    had_a_controller = permanent.last_controller is not None
    permanent.last_controller = permanent.controller
    if had_a_controller:
        permanent.summoning_sick = True
        combat.remove_from_combat(game, permanent)
        triggers.notice(game, ChangesControl(permanent))


def compute(game: Game, counts: Callable[[Effect[Static]], bool] | None = None) -> None:
    for obj in game.altered:
        if obj.present:
            obj.now, obj.controller = obj.base, obj.default_controller
    game.altered = []
    game.note_change()
    if effects := game.at_work(Static):
        started: _Started = {}
        used = {change.layer for effect in effects for change in effect.ability.changes}
        # An ability that is granted in one layer may use any later one.
        for layer in sorted(used | {Layer.SET_SIZE, Layer.MODIFY_SIZE} if Layer.ABILITY in used else used):
            _apply_layer(game, layer, started, counts)
            if layer in _CHANGING_WHAT_WORKS:
                game.note_change()
    for permanent in game.battlefield:
        if permanent.counters and "Creature" in permanent.now.types:
            apply_size_counters(game, permanent)


def _apply_layer(
    game: Game, layer: Layer, started: _Started, counts: Callable[[Effect[Static]], bool] | None
) -> None:
    # 613.6: an effect that has begun to apply goes on, to the same objects, even if its ability is lost.
    effects = [effect for effect, _ in started.values()] if started else []
    for effect in game.at_work(Static):
        if not started or effect.key not in started:
            effects.append(effect)
    effects = [effect for effect in effects if layer in map(_LAYER, effect.ability.changes)]
    waiting = in_timestamp_order(game, list(filter(counts, effects))) if effects else []
    while waiting:
        may_depend = layer < Layer.SET_SIZE and len(waiting) > 1
        effect = first_independent(game, waiting, layer) if may_depend else waiting[0]
        waiting.remove(effect)
        objects = started[effect.key][1] if started and effect.key in started else _affected(effect)
        if objects is not None:
            if len(effect.ability.changes) > 1:
                started[effect.key] = effect, objects
            _apply(effect, layer, objects)


def _affected(effect: Effect[Static]) -> list[GameObject] | None:
    """What the effect would apply to now; None if its ability is gone."""
    if effect.locked is not None:
        return [obj for obj in effect.locked if obj.present and isinstance(obj, GameObject)]
    if effect.ability not in effect.ctx.source.now.abilities:
        return None
    effect.ctx.controller = effect.ctx.source.controller
    if effect.ability.changes[0].layer is Layer.CONTROL:
        return influence.objects_to_hold(effect.ctx, effect.ability.affects)
    return influence.objects(effect.ctx, effect.ability.affects)


def _apply(effect: Effect[Static], layer: Layer, objects: list[GameObject]) -> None:
    effect.ctx.game.altered += objects
    for change in effect.ability.changes:
        if change.layer is layer:
            for obj in objects:
                change.apply(effect.ctx, obj)


@rule("613.1", "613.7")
def in_timestamp_order(game: Game, effects: list[Effect[Static]]) -> list[Effect[Static]]:
    return sorted(effects, key=attrgetter("timestamp"))


@rule("613.8")
def first_independent(game: Game, waiting: list[Effect[Static]], layer: Layer) -> Effect[Static]:
    """The oldest that depends on no other; in a loop of dependencies, simply the oldest."""
    for effect in waiting:
        if not any(other is not effect and _depends(effect, other, layer) for other in waiting):
            return effect
    return waiting[0]


def _depends(effect: Effect[Static], other: Effect[Static], layer: Layer) -> bool:
    if effect.locked is not None:
        return False
    before = _affected(effect), effect.ctx.controller
    objects = _affected(other) or []
    saved = [(obj, obj.now, obj.controller) for obj in objects]
    _apply(other, layer, objects)
    after = _affected(effect), effect.ctx.controller
    for obj, now, controller in saved:
        obj.now, obj.controller = now, controller
    return before != after


@rule("122.1a", "613.4c")
def apply_size_counters(game: Game, creature: GameObject) -> None:
    game.altered.append(creature)
    for kind, count in creature.counters.items():
        if size := _SIZE_COUNTER.fullmatch(kind):
            add_size(creature, int(size[1]) * count, int(size[2]) * count)


def add_size(obj: GameObject, power: int, toughness: int) -> None:
    now = obj.now
    if "Creature" in now.types:
        obj.now = replace(now, power=(now.power or 0) + power, toughness=(now.toughness or 0) + toughness)
