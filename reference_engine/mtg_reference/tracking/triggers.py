"""Noticing that abilities trigger (603)."""

from msgspec.structs import replace

from ..model.abilities import Modifier, Resolving, Triggered
from ..model.characteristics import Characteristics
from ..model.context import About, Announcement, Context, Effect
from ..model.events import BeginStep, Event, Move
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..model.references import OfEvent
from ..model.tree import Filter, Trigger, walk
from ..queries import finding, influence, modifiers
from ..table import rule

_NO_CHARACTERISTICS = Characteristics()
Triggering = tuple[Effect[Triggered], Event, About]


class Triggers(Event):
    """A triggered ability of the subject triggers."""

    key: object


def notice(game: Game, event: Event) -> None:
    """Called just after an event. It enters the turn's log, and abilities trigger on it."""
    parties = (event.result,) if isinstance(event, Move) else (event.subject, *event.others())
    game.turn.parties[event] = [
        (one, one.now, one.controller) for one in parties if isinstance(one, GameObject)
    ]
    game.turn.log.append(event)
    for match in _matches(game, event, looking_back=False):
        fire(*match)


@rule("603.6c", "603.10", "603.10a")
def look_back(game: Game, event: Event) -> list[Triggering]:
    """Called just before an event, to see the game as it was. The caller fires these afterwards."""
    return _matches(game, event, looking_back=True)


def _matches(game: Game, event: Event, *, looking_back: bool) -> list[Triggering]:
    found = []
    for effect in game.at_work(Triggered):
        awaited = effect.ability.trigger
        if type(event) in awaited.watches() and awaited.looks_back(event) == looking_back:
            about = awaited.match(effect.ctx, event)
            if about and _is_awake(effect, about) and (repeats := how_often(effect, event)):
                for part in _for_each_player(effect.ability, event, about):
                    found += [(effect, event, replace(part, repeats=repeats))] * about.times
    return found


@rule("805.4d")
def _for_each_player(ability: Triggered, event: Event, about: About) -> list[About]:
    """In a team's step, an ability that speaks of "that player" triggers for each of them."""
    if isinstance(event, BeginStep) and about.subjects[1:] and OfEvent() in walk(ability):
        return [replace(about, subjects=(player,)) for player in about.subjects]
    return [about]


def _is_awake(effect: Effect[Triggered], about: About) -> bool:
    limit = effect.ability.only_while
    named = about.subjects + about.others if about.named is None else about.named
    return (not limit or limit.holds(effect.ctx)) and influence.can_trigger(effect.ctx, named)


@rule("113.3c", "117.2a", "603.2", "603.2a")
def fire(effect: Effect[Triggered], event: Event, about: About) -> None:
    ability, game = effect.ability, effect.ctx.game
    ctx = replace(effect.ctx.fork(), ability=ability, event=event, about=about, acting=None)
    if isinstance(event, Move) and event.to not in ("library", "hand", None):
        ctx.moved[event.subject] = event.result  # 400.7e, 603.6, 603.6e
    if isinstance(was := ability.trigger.controller_at(event), Player):
        ctx.controller = was  # 603.10d
    once_for = ability.trigger.once_for(event)
    cause = None if once_for is None else (effect.key, game.batch, once_for)
    if cause and _joins_an_earlier(ctx, cause):
        return  # 603.2c
    if ability.provided and not ability.provided.holds(ctx):
        return  # 603.4
    if ability.once_a_turn and any(one.key == effect.key for one in finding.this_turn(game, Triggers)):
        return
    if ability.once:
        if effect not in game.effects:
            return
        game.effects.remove(effect)  # 603.7b
        game.note_change()
    game.turn.log.append(Triggers(ctx.source, effect.key))
    for _ in range(about.repeats):
        trigger(ctx.fork(), ability, cause)
        notice(game, IsTriggered(game.triggered[-1], event, ability.trigger))


def _joins_an_earlier(ctx: Context, cause: object) -> bool:
    waiting = [obj.announcement for obj in ctx.game.triggered if obj.announcement]
    earlier = [one.ctx for one in waiting if one.cause == cause]
    for one in earlier:
        one.about += ctx.about
        one.moved |= ctx.moved
    return bool(earlier)


def notice_states(game: Game) -> None:
    for effect in game.at_work(Triggered):
        awaited = effect.ability.trigger
        if not awaited.watches() and (about := awaited.match(effect.ctx, None)) and _is_awake(effect, about):
            trigger_on_state(game, effect)


@rule("603.8", "704.1", "704.1a")
def trigger_on_state(game: Game, effect: Effect[Triggered]) -> None:
    """It uses the stack like any other, and does not trigger again until it has left."""
    waiting = [obj.announcement for obj in (*game.triggered, *game.stack) if obj.announcement]
    if not any(one.cause == effect.key for one in waiting):
        provided = effect.ability.provided
        if not provided or provided.holds(effect.ctx):
            trigger(effect.ctx.fork(), effect.ability, effect.key)


@rule("109.4b", "113.8", "603.2", "603.3a")
def trigger(ctx: Context, ability: Triggered, cause: object = None) -> None:
    obj, announcement = ability_object(ctx, ability)
    announcement.cause = cause
    ctx.game.triggered.append(obj)


def ability_object(ctx: Context, ability: Resolving) -> tuple[GameObject, Announcement]:
    obj = GameObject.new(f"ability-{ctx.game.tick()}", _NO_CHARACTERISTICS, ctx.controller, "stack")
    ctx.on_stack, ctx.ability, announcement = obj, ability, Announcement(ctx, ability)
    obj.kind, obj.announcement, ctx.begun = "ability", announcement, ctx.begun or ctx.game.tick()
    return obj, announcement


class TriggersOtherwise(Modifier, frozen=True):
    """Abilities of such objects, when such an event causes them, trigger once `more` or else not at all."""

    cause: Trigger | None
    whose: Filter
    more: bool = True


@rule("603.2d")
def how_often(effect: Effect[Triggered], event: Event) -> int:
    game, times = effect.ctx.game, 1
    for holder in (obj for obj in game.battlefield if obj.now.having(TriggersOtherwise)):
        for one, ctx in modifiers.of(game, holder, TriggersOtherwise):
            if (
                (not one.cause or is_caused(ctx, one.cause, effect.ability.trigger, event))
                and one.whose.fits(ctx, effect.ctx.source)
                and influence.can_affect(ctx, effect.ctx.source)
            ):
                if not one.more:
                    return 0
                times += not effect.until and not effect.ability.once_a_turn  # nor is a delayed one repeated
    return times


def is_caused(ctx: Context, cause: Trigger, awaited: Trigger, event: Event) -> bool:
    """Whether it is such a `cause` that sets off an ability which waits for `awaited`."""
    if isinstance(event, Move) and not awaited.is_about_the_move(event):
        return False
    return type(event) in cause.watches() and cause.match(ctx, event) is not None


class IsTriggered(Event):
    """The subject is the ability, which waits to be put on the stack."""

    by: Event
    awaited: Trigger
