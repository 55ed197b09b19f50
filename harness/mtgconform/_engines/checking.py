"""Holding a Python adapter to the schema that a program's JSON is held to.

Structs don't check their fields when they are built, so a reply is encoded and decoded again. That also
makes a copy which the adapter can't alter later.
"""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from ..protocol import Answer, Failure, Hello, ObjectState, Position, Reply, Request, Start, State

_pack = msgspec.msgpack.Encoder().encode
_unpack_reply = msgspec.msgpack.Decoder(Reply).decode
_unpack_state = msgspec.msgpack.Decoder(State).decode
_unpack_object = msgspec.msgpack.Decoder(ObjectState).decode
_unpack_request = msgspec.msgpack.Decoder(Request).decode
_INVALID = (TypeError, ValueError, OverflowError, RecursionError, msgspec.MsgspecError)
_MOST_REMEMBERED = 2_000

MUTABLE = frozenset({Hello, Start, Answer})
"""The requests that can hold a dict."""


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


class Checker:
    """Libraries are most of a game and seldom change, so a card there that comes again is checked once."""

    def __init__(self) -> None:
        self._known: dict[int, ObjectState] = {}  # copies, by the `id` of the original
        self._originals: list[ObjectState] = []  # kept alive, so that no `id` is reused

    def checked(self, reply: object) -> Reply:
        """A valid copy of the reply, or a failure that says what is wrong with it."""
        try:
            if type(reply) is State and type(reply.objects) is tuple:
                with suppress(*_INVALID):  # checking it whole names the place of the problem
                    return self._state(reply)
            copy: Reply = _unpack_reply(_pack(reply))
        except _INVALID as error:
            return Failure(reason=f"a reply is outside the protocol's schema: {error}")
        return copy

    def _state(self, state: State) -> State:
        known, objects = self._known, []
        for thing in state.objects:
            copy = known.get(id(thing))
            objects.append(self._object(thing) if copy is None or thing.counters else copy)
        return replace(_unpack_state(_pack(replace(state, objects=()))), objects=tuple(objects))

    def _object(self, thing: ObjectState) -> ObjectState:
        copy = _unpack_object(_pack(thing))
        # They are unequal if it has a list, which could change. So could `counters`, the only dict.
        if copy.zone == "library" and thing == copy and not copy.counters:
            if len(self._originals) == _MOST_REMEMBERED:
                self._known.clear()
                self._originals.clear()
            self._known[id(thing)] = copy
            self._originals.append(thing)
        return copy
