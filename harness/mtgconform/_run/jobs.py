"""Playing one game in a worker."""

import zlib
from functools import lru_cache

from msgspec import msgpack
from msgspec.structs import replace

from .._cases.model import Case, Game
from .._engines.link import Link
from .._engines.session import Send
from .._play.driver import play
from .._play.outcome import Outcome
from ..protocol import Welcome

Job = tuple[Case, int, str]  # a case, the index of a game in it, and an edition


def pack(case: Case, game: Game) -> bytes:
    """The case with this game alone, in an eighth of the memory. Its path may not be valid Unicode."""
    return zlib.compress(msgpack.encode(replace(case, path="", games=(game,))), 1)


@lru_cache(maxsize=1)  # the editions of a game come one after another
def unpack(packed: bytes) -> Case:
    return msgpack.decode(zlib.decompress(packed), type=Case)


def play_job(link: Link, welcome: Welcome, job: tuple[str, str, bytes]) -> Outcome | None:
    """The job is a game's id, an edition and its packed case. None for a pass, which is quicker to send."""
    _, edition, packed = job
    case = unpack(packed)
    send = link.__call__  # Python calls a method faster than an object
    outcome = play(case, case.games[0], edition, send, welcome)
    return None if outcome.verdict == "pass" else outcome


def play_game(send: Send, welcome: Welcome, job: Job) -> Outcome:
    case, index, edition = job
    return play(case, case.games[index], edition, send, welcome)
