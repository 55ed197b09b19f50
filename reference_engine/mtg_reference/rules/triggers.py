"""Triggered abilities (603)."""

from msgspec.structs import replace

from ..model.abilities import Resolving, Triggered
from ..model.characteristics import Characteristics
from ..model.context import Announcement, Context, Effect
from ..model.events import DealsDamage, Event, IsDealtDamage, Move
from ..model.game import Game
from ..model.objects import GameObject
from ..table import rule
from . import announcing, choices, effects, influence, leaving, players, zones

_NO_CHARACTERISTICS = Characteristics()


def notice(game: Game, event: Event) -> None:
    for effect in game.at_work(Triggered):
        condition = effect.ability.condition
        if condition.event is type(event) and not condition.looks_back:
            check(game, effect, event)


@rule()
def look_back(game: Game, move: Move) -> None:
    """Called just before the move, so that abilities see the game as it was (603.10a)."""
    for effect in game.at_work(Triggered):
        if effect.ability.condition.looks_back:
            check(game, effect, move)


@rule()
def check(game: Game, effect: Effect[Triggered], event: Event) -> None:
    ability = effect.ability
    if not ability.condition.holds(effect.ctx, event):
        return
    if not influence.can_trigger(effect.ctx, ability.condition.parts(event)):
        return
    ctx = replace(effect.ctx, ability=ability, event=event)
    if not effect.until:  # a delayed trigger keeps the "it" of the effect that made it
        ctx.it = (event.result if isinstance(event, Move) else event.subject,)
        ctx.that_much = event.amount if isinstance(event, DealsDamage | IsDealtDamage) else 0
    if ability.provided is None or ability.provided(ctx):
        trigger(ctx, ability)
        if effect.until:
            effects.end(game, lambda other: other is effect)  # 603.7b


def notice_states(game: Game) -> None:
    for effect in game.at_work(Triggered):
        condition = effect.ability.condition
        if condition.event is None and condition.holds(effect.ctx, None):
            trigger_on_state(game, effect)


@rule("603.8", "704.1", "704.1a")
def trigger_on_state(game: Game, effect: Effect[Triggered]) -> None:
    """It uses the stack like any other, and does not trigger again until it has left."""
    waiting = [obj.announcement for obj in (*game.triggered, *game.stack) if obj.announcement]
    if not any((one.ctx.source, one.ability) == effect.key for one in waiting):
        trigger(replace(effect.ctx), effect.ability)


@rule("603.2", "603.3a")
def trigger(ctx: Context, ability: Triggered) -> None:
    ctx.game.triggered.append(ability_object(ctx, ability))


def ability_object(ctx: Context, ability: Resolving) -> GameObject:
    obj = GameObject.new(f"ability-{ctx.game.tick()}", _NO_CHARACTERISTICS, ctx.controller, "stack")
    obj.kind, obj.announcement = "ability", Announcement(ctx, ability)
    return obj


@rule("603.3", "603.3b", "603.3d")
async def put_on_stack(game: Game) -> None:
    waiting, game.triggered = game.triggered, []
    for side in players.round_the_table(game, game.turn.side):
        theirs = [obj for obj in waiting if obj.controller in side]
        for obj in await choices.order(game, side, None, "triggers", theirs):
            if not leaving.loses_its_trigger(game, obj):
                game.stack.append(obj)
                if not await announcing.choose_for_trigger(game, obj):
                    zones.take_out(game, obj)
