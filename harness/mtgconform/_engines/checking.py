"""Holding a Python adapter to the schema that a program's JSON is held to.

Structs don't check their fields when they are built, so a reply is encoded and decoded again. That also
makes a copy which the adapter can't alter later.
"""

import msgspec
from msgspec.structs import replace

from ..protocol import Answer, Failure, Hello, ObjectState, Position, Reply, Request, Start, State

_pack = msgspec.msgpack.Encoder().encode
_unpack_reply = msgspec.msgpack.Decoder(Reply).decode
_unpack_state = msgspec.msgpack.Decoder(State).decode
_unpack_object = msgspec.msgpack.Decoder(ObjectState).decode
_unpack_request = msgspec.msgpack.Decoder(Request).decode
_INVALID = (TypeError, ValueError, OverflowError, RecursionError, msgspec.MsgspecError)
_MOST_REMEMBERED = 20_000


def handed_over(request: Request, seq: int) -> Request:
    """The numbered request, sharing nothing mutable with the one that the judge compares against."""
    if type(request) is Start:
        return replace(request, seq=seq, position=_copy_of(request.position))
    if type(request) is Answer or type(request) is Hello:
        request = _unpack_request(_pack(request))
    return replace(request, seq=seq)


def _copy_of(position: Position) -> Position:
    players = [replace(one, pool=None if one.pool is None else {**one.pool}) for one in position.players]
    cards = [replace(card, counters={**card.counters}) for card in position.cards]
    return replace(position, players=tuple(players), cards=tuple(cards))


class Checker:
    """Most of a state is as it was, so an object that the adapter hands over again is checked only once."""

    def __init__(self) -> None:
        self._copies: dict[int, ObjectState] = {}  # by the `id` of the original
        self._originals: list[ObjectState] = []  # kept alive, so that no `id` is reused

    def checked(self, reply: object) -> Reply:
        """A valid copy of the reply, or a failure that says what is wrong with it."""
        try:
            if type(reply) is State and type(reply.objects) is tuple:
                try:
                    return self._state(reply)
                except _INVALID:
                    pass  # checking it whole names the place of the fault
            copy: Reply = _unpack_reply(_pack(reply))
        except _INVALID as error:
            return Failure(reason=f"a reply is outside the protocol's schema: {error}")
        return copy

    def _state(self, state: State) -> State:
        known, objects = self._copies.get, []
        for thing in state.objects:
            copy = known(id(thing))
            # `counters` is the one part of a frozen object that can change.
            objects.append(self._object(thing) if copy is None or thing.counters else copy)
        return replace(_unpack_state(_pack(replace(state, objects=()))), objects=tuple(objects))

    def _object(self, thing: ObjectState) -> ObjectState:
        copy = _unpack_object(_pack(thing))
        if not copy.counters and thing == copy:  # unequal if it has a list, which could change too
            if len(self._originals) == _MOST_REMEMBERED:
                self._copies.clear()
                self._originals.clear()
            self._copies[id(thing)] = copy
            self._originals.append(thing)
        return copy
