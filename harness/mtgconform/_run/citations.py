"""What a game counts towards."""

from typing import NamedTuple

from .._cases.model import Case


class Citation(NamedTuple):
    """What one game counts towards."""

    id: str
    rules: dict[str, tuple[str, ...]]
    examples: tuple[str, ...]
    contested: bool


def citations_of(case: Case) -> list[Citation]:
    return [Citation(game.id, case.rules, case.examples, bool(case.contested)) for game in case.games]
