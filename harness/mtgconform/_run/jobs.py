"""Playing one game in a worker."""

from functools import lru_cache

from msgspec import Struct

from .._cases.model import Case
from .._engines.link import Link
from .._engines.session import Send
from .._play.driver import play
from .._play.outcome import Outcome
from ..protocol import Welcome
from .spool import unpack

_unpack = lru_cache(maxsize=1)(unpack)  # the editions of a game come one after another


class Job(Struct, frozen=True):
    """A game from the spool, on its way to a worker."""

    id: str
    edition: str
    packed: bytes


def play_job(link: Link, welcome: Welcome, job: Job) -> Outcome | None:
    """None for a pass, which is quicker to send back."""
    send = link.__call__  # Python calls a method faster than an object
    outcome = play_game(send, welcome, (_unpack(job.packed), 0, job.edition))
    return None if outcome.verdict == "pass" else outcome


def play_game(send: Send, welcome: Welcome, job: tuple[Case, int, str]) -> Outcome:
    """For `Session.call`: the job is a case, the index of a game in it, and an edition."""
    case, index, edition = job
    return play(case, case.games[index], edition, send, welcome)
