"""Holding a Python adapter to the schema that a program's JSON is held to.

Structs don't check their fields when they are built, so a reply is encoded and decoded again. That also
makes a copy which the adapter can't alter later.
"""

from functools import lru_cache
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from ..protocol import (
    Answer,
    Failure,
    Hello,
    ObjectState,
    PlayerState,
    Position,
    Priority,
    Reply,
    Request,
    Start,
    State,
)

_pack = msgspec.msgpack.Encoder().encode
_unpack_reply = msgspec.msgpack.Decoder(Reply).decode
# For a state without its players and objects, which has nothing mutable and comes again and again.
_unpack_state = lru_cache(maxsize=4096)(msgspec.msgpack.Decoder(State).decode)
_unpack_request = msgspec.msgpack.Decoder(Request).decode
_INVALID = (TypeError, ValueError, OverflowError, RecursionError, msgspec.MsgspecError)
_MOST_REMEMBERED = 20_000

MUTABLE = frozenset({Hello, Start, Answer})
"""The requests that can hold a dict."""

_T = TypeVar("_T")


def handed_over(request: Request) -> Request:
    """The request, sharing nothing mutable with the one that the judge compares against."""
    if type(request) is Start:
        return replace(request, position=_copy_of(request.position))
    copy: Request = _unpack_request(_pack(request))
    return copy


def _copy_of(position: Position) -> Position:
    players = [replace(one, pool=None if one.pool is None else {**one.pool}) for one in position.players]
    cards = [replace(card, counters={**card.counters}) for card in position.cards]
    return replace(position, players=tuple(players), cards=tuple(cards))


class _Copies(Generic[_T]):
    """Checked copies of one kind of frozen value."""

    def __init__(self, kind: type[_T]) -> None:
        self.known: dict[int, _T] = {}  # by the `id` of the original
        self._originals: list[_T] = []  # kept alive, so that no `id` is reused
        self._unpack = msgspec.msgpack.Decoder(kind).decode

    def make(self, value: _T) -> _T:
        copy = self._unpack(_pack(value))
        # They are unequal if it has a list, which could change. So could `counters`, the only dict.
        if value == copy and not getattr(copy, "counters", None):
            if len(self._originals) == _MOST_REMEMBERED:
                self.known.clear()
                self._originals.clear()
            self.known[id(value)] = copy
            self._originals.append(value)
        return copy


class Checker:
    """Most of a game is as it was, so a value that the adapter hands over again is checked only once."""

    def __init__(self) -> None:
        self._priorities = _Copies(Priority)
        self._players = _Copies(PlayerState)
        self._objects = _Copies(ObjectState)

    def checked(self, reply: object) -> Reply:
        """A valid copy of the reply, or a failure that says what is wrong with it."""
        try:
            if type(reply) is Priority:
                return self._priorities.known.get(id(reply)) or self._priorities.make(reply)
            if type(reply) is State and type(reply.objects) is tuple and type(reply.players) is tuple:
                try:
                    return self._state(reply)
                except _INVALID:
                    pass  # checking it whole names the place of the problem
            copy: Reply = _unpack_reply(_pack(reply))
        except _INVALID as error:
            return Failure(reason=f"a reply is outside the protocol's schema: {error}")
        return copy

    def _state(self, state: State) -> State:
        players = [self._players.known.get(id(one)) or self._players.make(one) for one in state.players]
        known, objects = self._objects.known, []
        for thing in state.objects:
            copy = known.get(id(thing))
            objects.append(self._objects.make(thing) if copy is None or thing.counters else copy)
        rest = _unpack_state(_pack(replace(state, players=(), objects=())))
        return replace(rest, players=tuple(players), objects=tuple(objects))
