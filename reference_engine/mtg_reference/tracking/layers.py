"""Continuous effects, worked out afresh from base values in layers (613)."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import astuple

from ..model.abilities import Static
from ..model.characteristics import Characteristics
from ..model.context import Context, Effect
from ..model.events import ChangesControl
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from ..model.tree import Layer, Selector
from ..queries import influence
from ..table import rule
from . import counter_effects, fighters, triggers

_LAYERS = tuple(Layer)
_CHANGING_WHAT_WORKS = (
    Layer.COPY,
    Layer.CONTROL,
    Layer.TEXT,
    Layer.TYPE,
    Layer.ABILITY,
    Layer.FORBID_ABILITY,
)
_Started = dict[object, tuple[Effect[Static], list[Entity]]]
_Counts = Callable[[Effect[Static]], bool]


def refresh(game: Game) -> None:
    """Bring every object up to date. Called after anything that could change one."""
    compute(game)
    while game.effects and end_lapsed_effects(game):
        compute(game)
    for permanent in game.battlefield:
        if permanent.controller is not permanent.last_controller:
            control_changes(game, permanent)
    if game.combat.attacking or game.combat.blocking:
        fighters.drop_those_that_no_longer_fight(game)


@rule("611.2b", "702.26f", when=True)
def end_lapsed_effects(game: Game) -> bool:
    """Those that last "for as long as" something that has stopped being so. They never start again."""
    before = len(game.effects)
    game.effects = [
        effect
        for effect in game.effects
        if not (effect.until and effect.until.as_long_as) or effect.until.as_long_as.holds(effect.ctx)
    ]
    return len(game.effects) < before


def control_changes(game: Game, permanent: GameObject) -> None:
    loser, permanent.last_controller = permanent.last_controller, permanent.controller
    if loser:
        permanent.summoning_sick = True  # 302.6
        fighters.remove_from_combat(game, permanent)  # 506.4
        triggers.notice(game, ChangesControl(permanent, loser))


@rule("113.3d", "117.2b", "405.6b", "604.1", "611.3a", "611.3b", "613.1", "613.4", "613.5")
def compute(game: Game, counts: _Counts | None = None) -> None:
    for entity in game.altered:
        if entity.present:
            entity.modifiers = ()
            if isinstance(entity, GameObject):
                entity.now, entity.controller, entity.copying = entity.base, entity.default_controller, None
    game.altered = []
    game.note_change()
    started: _Started = {}
    with_counters = [obj for obj in game.battlefield if obj.counters]
    for layer in _LAYERS if with_counters or game.at_work(Static) else ():
        for obj in with_counters if layer is Layer.MODIFY_SIZE else ():
            counter_effects.apply_sizes(game, obj)
        _apply_layer(game, layer, started, counts)


def _apply_layer(game: Game, layer: Layer, started: _Started, counts: _Counts | None) -> None:
    waiting = []
    for effect in game.at_work(Static):
        if layer in effect.ability.layers:
            waiting.append(effect)
    if layer is Layer.ABILITY:
        waiting += counter_effects.keyword_effects(game)
    if started:
        waiting = going_on(waiting, started, layer)
    if not waiting:
        return
    known = {effect.key for effect in waiting} if layer is Layer.ABILITY else set()
    waiting = in_timestamp_order(list(filter(counts, waiting)))
    while waiting:
        may_depend = layer < Layer.DEFINE_SIZE and len(waiting) > 1
        effect = first_independent(waiting, layer, started) if may_depend else waiting[0]
        waiting.remove(effect)
        if affected := _affected(effect, started):
            if len(effect.ability.layers) > 1:
                started[effect.key] = effect, affected
            _apply(effect, layer, affected)
            if layer is Layer.ABILITY and effect.ability.gives_static_abilities:
                waiting = in_timestamp_order(waiting + _newly_given(game, known))
    if layer in _CHANGING_WHAT_WORKS:
        game.note_change()


def _newly_given(game: Game, known: set[object]) -> list[Effect[Static]]:
    """The effects of abilities that were gained in the middle of this layer."""
    game.note_change()
    given = [
        one for one in game.at_work(Static) if Layer.ABILITY in one.ability.layers and one.key not in known
    ]
    known.update(one.key for one in given)
    return given


@rule("613.6")
def going_on(at_work: list[Effect[Static]], started: _Started, layer: Layer) -> list[Effect[Static]]:
    """An effect that has begun to apply goes on, to the same objects, even if its ability is lost."""
    begun = [effect for effect, _ in started.values() if layer in effect.ability.layers]
    return begun + [effect for effect in at_work if effect.key not in started]


@rule("611.3")
def _affected(effect: Effect[Static], started: _Started) -> list[Entity]:
    """What the effect would apply to now: nothing, if its ability is gone."""
    ability, ctx = effect.ability, effect.ctx
    if started and effect.key in started:
        return started[effect.key][1]
    if effect.locked is not None:
        return [entity for entity in effect.locked if entity.present]
    if not effect.until:
        if ability not in ctx.source.now.having(Static):
            return []  # 604.2
        ctx.controller = ctx.source.controller  # 109.5
    if ability.only_while and not ability.only_while.holds(ctx):
        return []
    if Layer.CONTROL in ability.layers:
        return list(influence.objects_to_hold(ctx, ability.affects))
    return [one for one in influence.affected(ctx, ability.affects) if _is_in_reach(ctx, one)]


@rule("400.11c")
def _is_in_reach(ctx: Context, entity: Entity) -> bool:
    """Only its own abilities change a card outside the game."""
    return isinstance(entity, Player) or entity.zone != "sideboard" or entity is ctx.source


def _apply(effect: Effect[Static], layer: Layer, affected: list[Entity]) -> None:
    ctx = effect.ctx
    ctx.game.altered += affected
    ctx.timestamp = _timestamp(effect)
    for change in effect.ability.changes:
        if change.layer is layer:
            for ctx.each in affected:
                if change.reaches_players or isinstance(ctx.each, GameObject):
                    change.apply(ctx, ctx.each)
    ctx.each = None


@rule("613.7a", "613.7b", "613.7d")
def _timestamp(effect: Effect[Static]) -> int:
    """That of an ability that was given is its object's or the giving effect's, whichever is later."""
    return max(effect.timestamp, effect.ability.given_at)


@rule("613.7")
def in_timestamp_order(effects: list[Effect[Static]]) -> list[Effect[Static]]:
    effects = sorted(effects, key=_timestamp)  # 101.2a, 113.10c, 613.7, 613.7b, 613.7d, 613.9
    effects.sort(key=lambda effect: not effect.ability.defining)  # 613.3
    return effects


@rule("613.8", "613.8a", "613.8b", "613.8c")
def first_independent(waiting: list[Effect[Static]], layer: Layer, started: _Started) -> Effect[Static]:
    """The oldest that waits for no other. Those in a loop of dependencies don't wait for each other."""

    @cache
    def awaited(effect: Effect[Static]) -> frozenset[Effect[Static]]:
        return frozenset(
            one for one in waiting if one is not effect and _depends(effect, one, layer, started)
        )

    def behind(effect: Effect[Static]) -> set[Effect[Static]]:
        found = set(awaited(effect))
        while more := {one for other in found for one in awaited(other)} - found:
            found |= more
        return found

    return next(effect for effect in waiting if all(effect in behind(one) for one in behind(effect)))


def _depends(effect: Effect[Static], other: Effect[Static], layer: Layer, started: _Started) -> bool:
    """By trial: whether the other, applied first, changes whether it exists, its objects or what it does."""
    if effect.locked is not None or effect.ability.defining != other.ability.defining:
        return False
    before = _affected(effect, started), effect.ctx.controller, _goes_by(effect, layer)
    objects = [obj for obj in _affected(other, started) if isinstance(obj, GameObject)]
    saved = [(obj, obj.now, obj.controller, obj.copying) for obj in objects]
    _apply(other, layer, [*objects])
    after = _affected(effect, started), effect.ctx.controller, _goes_by(effect, layer)
    for obj, now, controller, copying in saved:
        obj.now, obj.controller, obj.copying = now, controller, copying
    return before != after


@rule("613.8a")
def _goes_by(effect: Effect[Static], layer: Layer) -> list[object]:
    """The other objects that it takes its values from, as they are now: "has the abilities of ..."."""
    changes = [change for change in effect.ability.changes if change.layer is layer]
    named = [one for change in changes for one in astuple(change) if isinstance(one, Selector)]
    return [(obj, obj.now) for one in named for obj in influence.known_objects(effect.ctx, one)]


def preview(game: Game, arriving: GameObject) -> None:
    """Give an object that is about to enter the characteristics that it would have there."""
    arriving.timestamp = game.tick()
    game.battlefield.append(arriving)
    game.altered.append(arriving)
    compute(game, lambda effect: counts_while_entering(game, effect, arriving))
    game.battlefield.pop()
    game.altered = [obj for obj in game.altered if obj is not arriving]
    was_present, arriving.present = arriving.present, False  # or what changed its spell would apply again
    compute(game)
    arriving.present = was_present


@rule("614.12")
def counts_while_entering(game: Game, effect: Effect[Static], arriving: GameObject) -> bool:
    its_own = effect.ctx.source is arriving or effect.locked is not None
    return its_own or not game.edition.entering_ignores_other_effects


def up_to_text(game: Game, obj: GameObject) -> Characteristics:
    """What it is when only copy effects and changes of text count."""
    compute(game, lambda effect: max(effect.ability.layers) <= Layer.TEXT)
    found = obj.now
    compute(game)
    return found
