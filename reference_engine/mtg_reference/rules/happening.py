"""Making proposed events happen."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TypeVar, cast

from ..model.abilities import Instruction, Replacement
from ..model.context import Context
from ..model.events import (
    CreateTokens,
    Damage,
    Draw,
    GainLife,
    Instead,
    Lose,
    Move,
    Proposed,
    PutCounters,
)
from ..model.game import Game
from ..table import rule
from . import damage, ending, layers, leaving, library, life, permanents, replacement, tokens, triggers, zones
from .prompts import ChoiceLapsedError

_P = TypeVar("_P", bound=Proposed)
_ONLY_MOVES = frozenset({Move})


async def happen(game: Game, *proposed: _P) -> list[_P]:
    """Replace and then carry out simultaneous events. Gives those of their kinds that happened."""
    settled = await replacement.settle(game, proposed)
    await carry_out(game, settled)
    if settled == list(proposed):
        return list(proposed)
    kinds = set(map(type, proposed))
    return cast("list[_P]", [event for event in settled if type(event) in kinds])


async def is_let_through(game: Game, event: Proposed) -> bool:
    """For an event that its caller carries out: whether it survives the replacement effects."""
    if not game.at_work(Replacement):
        return True
    settled = await replacement.settle(game, [event])
    if others := [other for other in settled if other is not event]:
        await carry_out(game, others)
    return event in settled


def _of(events: list[Proposed], kind: type[_P]) -> list[_P]:
    return [event for event in events if type(event) is kind]


async def carry_out(game: Game, events: list[Proposed]) -> None:
    kinds = set(map(type, events))
    if Move in kinds:
        await zones.carry_out(game, _of(events, Move))
    if Damage in kinds:
        await damage.deal(game, _of(events, Damage))
    for event in events if kinds != _ONLY_MOVES else ():
        match event:
            case Draw():
                await library.take_top_card(game, event)
            case GainLife():
                life.add(game, event.subject, event.amount)
            case PutCounters():
                permanents.add_counters(game, event.subject, event.kind, event.amount)
            case CreateTokens():
                await tokens.put_onto_battlefield(game, event)
    if Lose in kinds:
        await ending.lose_in_due_course(game, [loss.subject for loss in _of(events, Lose)])
    await catch_up(game, refreshed=kinds == _ONLY_MOVES)
    if Instead in kinds:
        await _do_each_instead(game, _of(events, Instead))


async def _do_each_instead(game: Game, insteads: list[Instead]) -> None:
    if len(insteads) == 1:
        await do_instead(game, insteads[0])
        return
    async with ending.losing_together(game):
        for instead in insteads:
            await do_instead(game, instead)


@rule("614.6", "615.5")
async def do_instead(game: Game, instead: Instead) -> None:
    outer, game.replacing = game.replacing, instead.applied
    try:
        await follow(instead.ctx, instead.instructions)
    finally:
        game.replacing = outer


async def follow(ctx: Context, instructions: Iterable[Instruction]) -> None:
    """Do each in the order written (608.2c)."""
    for instruction in instructions:
        with suppress(ChoiceLapsedError):
            await instruction(ctx)
        await catch_up(ctx.game)


async def catch_up(game: Game, *, refreshed: bool = False) -> None:
    """What follows any change at once, without waiting for state-based actions.

    `refreshed` says that the layers have been worked out since, as they are after a move.
    """
    if not refreshed:
        layers.refresh(game)
    if game.someone_has_left:
        await leaving.exile_the_abandoned(game)
    triggers.notice_states(game)
