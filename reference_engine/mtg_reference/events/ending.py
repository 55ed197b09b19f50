"""Winning, losing and drawing (104)."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext

from mtgconform.protocol import Act, Status

from ..errors import ForbiddenError
from ..model.abilities import Modifier
from ..model.context import Context
from ..model.events import Event, Instead, Lose
from ..model.game import Game
from ..model.objects import Player
from ..queries import deciding, influence, modifiers, players
from ..table import rule
from ..tracking import triggers
from . import carrying_out, leaving
from .carrying_out import carries_out


class GameEndedError(Exception):
    """Unwinds play when the game is over."""


def is_kept_from(game: Game, player: Player, kind: type[Modifier]) -> bool:
    """Being unable to win or lose covers a whole Two-Headed Giant team (810.8a)."""
    return any(modifiers.has(game, member, kind) for member in player.side)


@rule("104.3e")
async def lose_by_effect(game: Game, losers: Sequence[Player]) -> None:
    able = [player for player in losers if not is_kept_from(game, player, CantLose)]
    await carrying_out.happen(game, *map(Lose, able))


@rule("104.2b")
async def win_by_effect(ctx: Context, winner: Player) -> None:
    game = ctx.game
    if is_kept_from(game, winner, CantWin):
        return
    if win_becomes_losses(game):
        beaten = influence.beaten_by_a_win(game, winner, players.opponents(game, winner))
        await lose_by_effect(game, beaten)
    else:
        _finish(game, winner.team)


def win_becomes_losses(game: Game) -> bool:
    """Under limited range (801.14), and in 2014 in any multiplayer game (its 800.7)."""
    limited = any(player.range is not None for player in game.players)
    return players.is_multiplayer(game) and (limited or game.edition.multiplayer_wins_become_losses)


async def lose(game: Game, losers: Sequence[Player]) -> None:
    await _go_out(game, losers, "lost")


async def lose_in_due_course(game: Game, losers: Sequence[Player]) -> None:
    if game.about_to_lose is None:
        await lose(game, losers)
    else:
        game.about_to_lose += losers


@asynccontextmanager
async def losing_together(game: Game) -> AsyncIterator[None]:
    """What replaces simultaneous events is simultaneous too, so those who lose by it can draw (104.4a)."""
    losers: list[Player] = []
    outer, game.about_to_lose = game.about_to_lose, losers
    try:
        yield
    finally:
        game.about_to_lose = outer
    if losers:
        await lose_in_due_course(game, losers)


@rule("104.4c")
async def draw(game: Game, drawing: Sequence[Player]) -> None:
    await _go_out(game, drawing, "drew")


@rule("104.3i", "104.4h", "809.5b", "809.5c", "810.8a", "810.8b")
def goes_out_with(game: Game, player: Player) -> Sequence[Player]:
    together = game.variant == "emperor" and influence.is_emperor(player)
    return player.team if together else player.side


@rule("104.4d", "104.4h", "104.5")
async def _go_out(game: Game, named: Sequence[Player], status: Status) -> None:
    going = {one for player in named for one in goes_out_with(game, player)}
    leavers = [player for player in game.playing() if player in going]
    staying = [player for player in game.playing() if player not in going]
    for player in leavers:
        player.status = status if staying else "drew"  # 104.4a, 104.4d
    if not goes_on(game, staying):
        if players.is_multiplayer(game):
            leaving.remove(game, leavers)
        _finish(game, staying[0].team if staying else ())
    for player in leavers if status == "lost" else ():
        triggers.notice(game, LosesGame(player))  # 603.9
    await leaving.leave(game, leavers)  # 104.5, 800.4


@rule("104.2a", "104.2c", "104.3g", "800.4")
def goes_on(game: Game, staying: Sequence[Player]) -> bool:
    return any(players.are_opponents(game, staying[0], other) for other in staying)


@rule("104.1", "104.2d", "104.3g")
def _finish(game: Game, winners: Sequence[Player]) -> None:
    for player in game.players:
        if player in winners:
            player.status = "won"
        elif player.status == "playing":
            player.status = "lost"
    raise GameEndedError


class CantLose(Modifier, frozen=True):
    pass


class CantWin(Modifier, frozen=True):
    pass


@carries_out(Lose)
async def _lose_all(game: Game, losses: list[Lose]) -> None:
    await lose_in_due_course(game, [loss.subject for loss in losses])


@carries_out(Instead)
async def _do_each_instead(game: Game, insteads: list[Instead]) -> None:
    async with losing_together(game) if len(insteads) > 1 else nullcontext():
        for instead in insteads:
            await carrying_out.do_instead(game, instead)


@rule("104.3a", "405.6g")
async def concede(game: Game, request: Act) -> None:
    player, attempting = game.player(request.by), game.player(request.decided_by)
    if not player.present:
        raise ForbiddenError(f"{player} has already left")
    if not deciding.may_concede_for(game, attempting, player):
        raise ForbiddenError(f"{attempting} can't concede for {player}")
    await lose(game, [player])


class NeedsNoLife(Modifier, frozen=True):
    """The player doesn't lose for having 0 or less life."""


class LosesGame(Event):
    pass
