"""Turning messages into JSON and back, and checking replies on the way."""

from typing import get_args

import msgspec
from msgspec.structs import replace

from .. import protocol
from ..protocol import Failure, Reply, Request, Unsupported

encode = msgspec.json.Encoder().encode
decode_request = msgspec.json.Decoder(Request).decode
_decode_reply = msgspec.json.Decoder(Reply).decode

MALFORMED = (msgspec.DecodeError, UnicodeError, RecursionError)

_PROPER_REPLIES: dict[type, object] = {
    protocol.Hello: protocol.Welcome,
    protocol.Start: protocol.Pending,
    protocol.Act: protocol.Pending | protocol.Refused,
    protocol.Answer: protocol.Pending | protocol.Refused,
    protocol.Observe: protocol.State,
    protocol.Describe: protocol.Description,
}
FITTING = {
    request: frozenset({*(get_args(replies) or [replies]), Unsupported, Failure})
    for request, replies in _PROPER_REPLIES.items()
}
"""The kinds of reply that answer each kind of request."""


class EngineBroken(Exception):
    """The engine has gone, or is out of step with its requests. Only a new process can fix that."""


def type_of(message: Request | Reply) -> str:
    """The message's `type` on the wire."""
    return str(message.__struct_config__.tag)


def reply_line(reply: Reply, seq: int) -> bytes:
    """A reply as JSON. Its `seq` is written even if it is 0, which `encode` takes for a default."""
    line = encode(replace(reply, seq=seq))
    return line if seq else b'{"seq":0,' + line[1:]


def read_reply(data: bytes) -> Reply:
    """Raises `EngineBroken` unless `data` is a reply by the protocol's schema."""
    try:
        reply: Reply = _decode_reply(data)
    except msgspec.ValidationError as error:
        raise EngineBroken(f"a reply is outside the protocol's schema: {error}") from error
    except MALFORMED as error:
        raise EngineBroken(f"a reply is not valid JSON: {error}") from error
    return reply
