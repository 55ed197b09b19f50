"""One game: playing it in a worker, and writing down what came of it."""

from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

from .._cases.model import Case, Game
from .._engines.link import Link
from .._engines.session import Lost, Send
from .._play.driver import play
from .._play.outcome import PASSED, Outcome
from .._play.story import tell
from .._results.model import CaseStory, Result, StoryStep
from ..protocol import Welcome
from .spool import unpack

if TYPE_CHECKING:
    from .census import Citation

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


def result_of(game: "Citation", edition: str, outcome: Outcome | Lost | None) -> Result:
    outcome = outcome or PASSED
    if isinstance(outcome, Lost):
        outcome = Outcome("error", outcome.reason)
    return Result(
        case=game.id,
        edition=edition,
        rules=game.rules[edition],
        examples=game.examples,
        verdict=outcome.verdict,
        contested=game.contested,
        message=outcome.message,
        step=outcome.step,
        mismatches=outcome.mismatches,
        table=outcome.table,
    )


def story_of(case: Case, game: Game) -> CaseStory:
    from .selection import portable  # it brings in the loader, which would slow every worker's start

    story = tell(case, game)
    file, bundled = portable(case.path)
    return CaseStory(
        id=game.id,
        title=case.title,
        file=file,
        line=game.line,
        bundled=bundled,
        source=case.source or "",
        notes=case.notes or "",
        contested=case.contested or "",
        setting=tuple(story.setting),
        table=story.table,
        steps=tuple(
            StoryStep(number=step.number, line=step.line, text=step.text, details=tuple(step.details))
            for step in story.steps
        ),
    )
