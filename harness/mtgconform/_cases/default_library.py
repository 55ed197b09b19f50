"""The library of a player for whom a case lists none."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..protocol import CardSetup

CARD = "Plains"
_SIZE = 20


def with_default_libraries(listed: Sequence[CardSetup], owners: Iterable[str]) -> tuple[CardSetup, ...]:
    cards = tuple(listed)
    for owner in owners:
        cards += _library(owner, len(cards) + 1)
    return cards


def owners_of(libraries: Sequence[CardSetup]) -> list[str]:
    """Whose these default libraries are, in order."""
    return [card.owner for card in libraries[::_SIZE]]


@lru_cache(maxsize=1024)
def _library(owner: str, first: int) -> tuple[CardSetup, ...]:
    numbers = range(first, first + _SIZE)
    return tuple(CardSetup(id=f"c{n}", name=CARD, zone="library", owner=owner) for n in numbers)
