"""Finding the reply that went wrong, and one that would do, by putting the same requests to the reference."""

import json
from typing import Any, NamedTuple

from .. import protocol as p
from .._engines.link import Link
from .._engines.session import Lost, Session
from .._engines.spec import find_engine
from .._engines.wire import reply_line
from .._errors import EngineStartError
from .examination import Finding

Json = dict[str, Any]
_ALWAYS = ("id", "zone", "owner", "kind", "source")


class Opinion(NamedTuple):
    request: Json
    got: Json | None
    would_do: Json | None
    after: Json | None = None  # for an `observe`: the latest request that changed the game


def second_opinion(finding: Finding) -> Opinion:
    requests = [json.loads(exchange.request) for exchange in finding.exchanges]
    got = [json.loads(exchange.reply) if exchange.reply else None for exchange in finding.exchanges]
    if finding.check.case is None:
        return Opinion(requests[0], got[0], _outside_a_game(requests[0]))
    right = _ask_reference(requests)
    at = _culprit(requests, got, right)
    its, would_do = (reply and trimmed(reply, finding.check.fields) for reply in (got[at], right[at]))
    moves = [request for request in requests[:at] if request["type"] != "observe"]
    return Opinion(requests[at], its, would_do, moves[-1] if requests[at]["type"] == "observe" else None)


def trimmed(reply: Json, fields: tuple[str, ...]) -> Json:
    """A state with only the fields that a check looks at; any other reply as it is."""
    if reply["type"] != "state":
        return reply
    kept = {
        key: [{f: value for f, value in item.items() if f in _ALWAYS or f in fields} for item in reply[key]]
        for key in ("players", "objects")
    }
    return {key: reply[key] for key in ("type", "seq", "pending")} | kept


def _outside_a_game(request: Json) -> Json:
    reply: p.Reply = p.Unsupported(reason="unknown request")
    if request["type"] == "hello":
        reply = p.Welcome(protocol=p.VERSION, name="mine", version="1", editions=("2026-04",), own_cards=True)
    return dict(json.loads(reply_line(reply, request["seq"])))


def _ask_reference(requests: list[Json]) -> list[Json | None]:
    """Its reply to each request, or None where it has none to give."""
    try:
        with Session(find_engine("reference", options=[f"edition={requests[0]['edition']}"])) as session:
            replies = session.call(_replay, requests)
    except EngineStartError:
        return [None] * len(requests)
    return [None] * len(requests) if isinstance(replies, Lost) else replies


def _replay(link: Link, welcome: p.Welcome, requests: list[Json]) -> list[Json | None]:
    replies: list[Json | None] = []
    for request in requests:
        reply = link.handle_line(json.dumps(request).encode())
        usable = not isinstance(reply, p.Failure | p.Unsupported)
        replies.append(json.loads(reply_line(reply, reply.seq)) if usable else None)
    return replies


def _culprit(requests: list[Json], got: list[Json | None], right: list[Json | None]) -> int:
    """The place of the request whose reply is to be fixed."""
    moves = [at for at, request in enumerate(requests) if request["type"] != "observe"]
    # Right engines differ in passing, so what counts is where the two parted for good.
    parted = None
    for at in reversed(moves if right[0] else []):
        if _gist(got[at]) == _gist(right[at]):
            break
        parted = at
    for at, reply in enumerate(got):
        if reply is None or reply["type"] in ("failure", "unsupported"):
            return at if parted is None else min(at, parted)
    return len(requests) - 1 if parted is None else parted


def _gist(reply: Json | None) -> tuple[object, ...]:
    """What any two right engines agree on in a reply to an action."""
    if reply is None or reply["type"] in ("refused", "game_over"):
        return (reply and reply["type"],)
    options = sorted(option["id"] for option in reply.get("options", ()))
    keys = ("type", "active", "step", "players", "deciders", "kind")
    return *(reply.get(key) for key in keys), len(reply.get("stack", ())), options
