"""What a game counts towards."""

from typing import NamedTuple

from .._cases.model import Case
from .._results.digests import digests_of


class Citation(NamedTuple):
    """What one game counts towards."""

    id: str
    rules: dict[str, tuple[str, ...]]
    examples: tuple[str, ...]
    contested: bool
    digests: dict[str, str]  # by edition


def citations_of(case: Case) -> list[Citation]:
    return [
        Citation(game.id, case.rules, case.examples, bool(case.contested), digests_of(case, game))
        for game in case.games
    ]
