"""The protocol's ids for an engine's own keys."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable
from itertools import count
from typing import Generic, TypeVar

from .. import protocol as p
from ._errors import UntranslatableError

_Key = TypeVar("_Key", bound=Hashable)


class IdMap(Generic[_Key]):
    def __init__(self) -> None:
        self.cards: dict[_Key, str] = {}  # those of the position
        self._made: dict[_Key, str] = {}
        self._serial = count(1)

    def match(self, cards: Iterable[p.CardSetup], made: Iterable[tuple[_Key, str, str]]) -> None:
        """Give each card the first free one of the engine's (key, owner, name) that fits it."""
        free: dict[tuple[str, str], deque[_Key]] = defaultdict(deque)
        for key, owner, name in made:
            free[owner, name].append(key)
        self.cards = {}
        for card in cards:
            if not (keys := free[card.owner, card.name]):
                raise UntranslatableError(f"the engine left {card.name} out of the game")
            self.cards[keys.popleft()] = card.id

    def of(self, key: _Key) -> str:
        """The id. One is made up for a token, a copy or an ability when it is first seen."""
        if key not in self.cards and key not in self._made:
            self._made[key] = f"made-{next(self._serial)}"
        return self.cards.get(key) or self._made[key]

    def key(self, id: str) -> _Key:
        for known in (self.cards, self._made):
            for key, other in known.items():
                if other == id:
                    return key
        raise UntranslatableError(f"the engine has no object {id!r}")

    def forget(self, undone: Callable[[_Key], bool]) -> None:
        """After an undo the engine may use these keys again, and the protocol never reuses an id."""
        self.cards = {key: id for key, id in self.cards.items() if not undone(key)}
        self._made = {key: id for key, id in self._made.items() if not undone(key)}
