"""Day and night (731)."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from ..model.events import Casts, Event
from ..model.game import Game
from ..table import rule
from . import triggers


class Sky(Struct):
    time: Literal["day", "night"] | None = None


class DayOrNightTurns(Event):
    """Day becomes night, or night day. The subject is the active player."""


def now(game: Game) -> Literal["day", "night"] | None:
    return game.part(Sky).time


@rule("731.1", "731.1a")
def become(game: Game, time: Literal["day", "night"]) -> None:
    was, game.part(Sky).time = now(game), time
    if was not in (None, time):
        triggers.notice(game, DayOrNightTurns(game.turn.side[0]))  # 731.1a


@rule("502.2", "502.2a", "703.4b", "731.2")
def check(game: Game) -> None:
    """By the spells that the last turn's active player cast."""
    if now(game) is None or not game.earlier_turns:
        return  # 731.2c
    last = game.earlier_turns[-1]
    cast = Counter(one.subject for one in last.log if isinstance(one, Casts) and one.subject in last.side)
    if not cast:
        become(game, "night")  # 731.2a
    elif max(cast.values()) >= 2:
        become(game, "day")  # 731.2b
