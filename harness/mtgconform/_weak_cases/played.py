"""The weaknesses that show only when a case is played on the reference engine."""

import os
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from .. import protocol as p
from .._cases import steps as s
from .._cases.model import Case
from .._engines.pool import Pool
from .._engines.session import Lost
from .._engines.spec import find_engine
from .._play.conversation import Conversation, Onlooker, Send
from .._play.driver import play
from .._play.driving.forced import is_idle
from .standing import later_expectations, standing_still
from .weakness import Weakness

_CASES_A_WORKER = 100  # fewer don't pay for starting another


@dataclass
class _Record(Onlooker):
    """What came up in all the games of a case."""

    wants_rules = False
    error: str = ""
    holds_at_start: bool = False
    forced: dict[int, str] = field(default_factory=dict)  # a choice's line, and what makes it no choice

    def answering(
        self, game: Conversation, question: p.Question, how: s.Choice | p.Choice, forced: bool
    ) -> None:
        if not isinstance(how, s.Choice) or how.if_asked or how.refused:
            return
        # Effects of different cards may read alike and still differ, as linked abilities do.
        effects = question.kind == "first" or question.purpose == "triggers"
        one_card = effects and len({option.source for option in question.options}) == 1
        if forced:
            self.forced[how.line] = "is forced"
        elif one_card and is_idle(game, question):
            self.forced[how.line] = "makes no difference"


def _editions(case: Case, welcome: p.Welcome) -> list[str]:
    usual = [edition for edition in case.rules if edition in welcome.editions]
    return usual or [edition for edition in case.rules if edition in welcome.on_request]


def _watch(send: Send, welcome: p.Welcome, job: tuple[Case, bool]) -> _Record:
    case, ask_of_start = job
    record = _Record()
    games = [(game, edition) for edition in _editions(case, welcome) for game in case.games]
    outcomes = [play(case, game, edition, send, welcome, record) for game, edition in games]
    record.error = next((outcome.message for outcome in outcomes if outcome.verdict == "error"), "")
    if ask_of_start and games:
        unplayed = ((replace(game, steps=later_expectations(game)), edition) for game, edition in games)
        record.holds_at_start = all(
            play(case, game, edition, send, welcome).verdict == "pass"
            for game, edition in unplayed
            if game.steps
        )
    return record


def played_weaknesses(cases: Sequence[Case], undecided: Collection[str]) -> Iterator[Weakness]:
    """`undecided` has the cases whose expectations may or may not hold at the start."""
    jobs = min(os.cpu_count() or 1, 4, 1 + len(cases) // _CASES_A_WORKER)
    with Pool(find_engine(), jobs) as pool:
        records = pool.map(_watch, ((case, case.id in undecided) for case in cases))
        for case, record in zip(cases, records, strict=True):
            if isinstance(record, Lost) or record.error:  # silence would read as a clean bill of health
                reason = record.reason if isinstance(record, Lost) else record.error
                yield Weakness(case.path, case.line, "not-played", f"it could not be played: {reason}")
                continue
            if record.holds_at_start:
                yield standing_still(case)
            for line, why in record.forced.items():
                fix = "so a right engine may not ask; add `if_asked: true`, or leave a real choice"
                yield Weakness(case.path, line, "forced-choice", f"this choice {why}, {fix}")
