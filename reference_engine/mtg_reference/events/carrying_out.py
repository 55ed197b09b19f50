"""Making proposed events happen, and following instructions."""

from collections.abc import Awaitable, Callable, Sequence
from itertools import chain
from typing import Any, TypeVar

from ..asking.prompts import ChoiceLapsedError
from ..model.abilities import AsSoonAs
from ..model.context import NOT_DONE, Context, Effect, Result
from ..model.events import Damage, Destroy, GainLife, Instead, Lose, Move, Proposed
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from ..model.tree import Instruction, Proposing
from ..table import rule
from ..tracking import effects, layers, moves, triggers
from . import replacement

_P = TypeVar("_P", bound=Proposed)
_Handler = Callable[[Game, list[_P]], Awaitable[None]]
_HANDLERS: dict[type[Proposed], _Handler[Any]] = {}
_TURN: dict[type, int] = {
    Move: 0,
    GainLife: 0,
    Damage: 1,
    Lose: 3,
    Instead: 4,
}  # among simultaneous events; the other kinds are 2


def carries_out(kind: type[_P]) -> Callable[[_Handler[_P]], _Handler[_P]]:
    """Enter the function that makes simultaneous events of that kind happen, and notices them."""

    def enter(handler: _Handler[_P]) -> _Handler[_P]:
        _HANDLERS[kind] = handler
        return handler

    return enter


async def happen(game: Game, *proposed: Proposed) -> list[Proposed]:
    """Replace and then carry out simultaneous events. Gives those that happened in the end."""
    possible = [event for event in proposed if type(event) is not Move or moves.is_possible(game, event)]
    if not possible:
        return []
    outer = game.entering
    game.entering += tuple(one.subject for one in possible if type(one) is Move and one.to == "battlefield")
    try:
        settled = await replacement.settle(game, possible)
    finally:
        game.entering = outer
    await carry_out(game, settled)
    return settled


async def is_let_through(game: Game, event: Proposed) -> bool:
    """For an event that its caller carries out: whether it survives the replacement effects."""
    settled = await replacement.settle(game, [event])
    if others := [other for other in settled if other is not event]:
        await carry_out(game, others)
    return event in settled


async def carry_out(game: Game, events: list[Proposed]) -> None:
    game.batch += 1
    for kind in sorted(dict.fromkeys(map(type, events)), key=lambda kind: _TURN.get(kind, 2)):
        if kind is Instead:
            await catch_up(game)
        await _HANDLERS[kind](game, [event for event in events if type(event) is kind])
    await catch_up(game)


@rule("614.6", "615.5")
async def do_instead(game: Game, instead: Instead) -> None:
    outer, game.replacing = game.replacing, instead.applied
    try:
        await follow(instead.ctx, instead.instruction)
    finally:
        game.replacing = outer


async def follow(ctx: Context, instruction: Instruction) -> Result:
    return (await follow_together([ctx], instruction))[0]


async def follow_together(contexts: Sequence[Context], instruction: Instruction) -> list[Result]:
    """One instruction for several players at once. Each context keeps its result."""
    if not contexts:
        return []
    game = contexts[0].game
    game.batch += 1
    try:
        if isinstance(instruction, Proposing):
            results = await _propose_together(contexts, instruction)
        else:
            results = [result or Result() for result in await instruction.do_together(contexts)]
    except ChoiceLapsedError:
        results = [NOT_DONE] * len(contexts)
    for ctx, result in zip(contexts, results, strict=True):
        ctx.results[instruction.key] = result
    await catch_up(game)
    return results


@rule("101.4", "608.2e")
async def _propose_together(contexts: Sequence[Context], instruction: Proposing) -> list[Result]:
    """Each makes their choices in turn, and then it all happens at once."""
    in_full = [
        instruction.is_possible(ctx) if instruction.payable else None for ctx in contexts
    ]  # 118.3, 118.11
    proposed = await _events_of_each(contexts, instruction)
    bound_for = {event: event.to for events in proposed for event in events if isinstance(event, Move)}
    happened = await happen(contexts[0].game, *await instruction.arranged(contexts[0], [*chain(*proposed)]))

    def result(ctx: Context, events: Sequence[Proposed], done: bool | None) -> Result:
        kinds = {Move if type(event) is Destroy else type(event) for event in events}
        theirs = [event for event in happened if event.cause is ctx and type(event) in kinds]
        theirs = [
            one for one in theirs if not isinstance(one, Move) or one.verb or one.to == bound_for.get(one)
        ]
        things = tuple(thing for event in theirs for thing in event.things())
        return Result(bool(events) if done is None else done, things, sum(event.size() for event in theirs))

    return list(map(result, contexts, proposed, in_full))


async def _events_of_each(contexts: Sequence[Context], instruction: Proposing) -> list[Sequence[Proposed]]:
    """A player who does it several times at once can't move one object twice."""
    proposed: list[Sequence[Proposed]] = []
    moving: dict[Player, tuple[Entity, ...]] = {}
    for ctx in contexts:
        ctx.spoken_for = moving.get(ctx.actor, ())
        proposed.append(await instruction.events(ctx))
        moving[ctx.actor] = (*ctx.spoken_for, *(one.subject for one in proposed[-1] if isinstance(one, Move)))
        ctx.spoken_for = ()
    return proposed


async def catch_up(game: Game) -> None:
    """What follows any change at once, without waiting for state-based actions."""
    layers.refresh(game)
    if game.someone_has_left and (
        abandoned := [obj for obj in game.battlefield if not obj.controller.present]
    ):
        await exile_for_want_of_a_controller(game, abandoned)
    for effect in game.at_work(AsSoonAs):
        await do_if_due(game, effect)
    triggers.notice_states(game)


@rule("800.4c")
async def exile_for_want_of_a_controller(game: Game, abandoned: list[GameObject]) -> None:
    await happen(game, *(moves.proposal(game, obj, "exile") for obj in abandoned))


@rule("610.3")
async def do_if_due(game: Game, effect: Effect[AsSoonAs]) -> None:
    due = effect.ability.only_while
    if (not effect.until or effect in game.effects) and due and due.holds(effect.ctx):
        effects.end(game, lambda other: other is effect)
        await follow(effect.ctx.fork(), effect.ability.instruction)
