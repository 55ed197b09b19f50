"""Playing one game in a worker."""

from .._cases.model import Case
from .._engines.link import Link
from .._engines.session import Send
from .._play.driver import play
from .._play.outcome import Outcome
from ..protocol import Welcome

Job = tuple[Case, int, str]  # a case, the index of a game in it, and an edition


def play_job(link: Link, welcome: Welcome, job: Job) -> Outcome | None:
    """None for a pass, which is quicker to send back."""
    outcome = play_game(link.__call__, welcome, job)  # Python calls a method faster than an object
    return None if outcome.verdict == "pass" else outcome


def play_game(send: Send, welcome: Welcome, job: Job) -> Outcome:
    case, index, edition = job
    return play(case, case.games[index], edition, send, welcome)
