"""What a game counts towards."""

from typing import NamedTuple

from .._cases.model import Case
from .._results.digests import digests_of
from ..protocol import Position

PROFILES = ("core", "commander", "multiplayer")


class Citation(NamedTuple):
    """What one game counts towards."""

    id: str
    rules: dict[str, tuple[str, ...]]
    examples: tuple[str, ...]
    contested: bool
    digests: dict[str, str]  # by edition
    profile: str


def citations_of(case: Case) -> list[Citation]:
    contested = bool(case.contested)
    return [
        Citation(
            game.id, case.rules, case.examples, contested, digests_of(case, game), profile_of(game.position)
        )
        for game in case.games
    ]


def profile_of(position: Position) -> str:
    if "commander" in (position.variant, position.decks):
        return "commander"
    limited = any(player.range is not None for player in position.players)
    is_duel = len(position.players) == 2 and position.variant == "free-for-all" and not limited
    return "core" if is_duel else "multiplayer"
