"""A fault that spoils any game would let any case claim a catch. A fixed sample of games shows those up."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from .._cases.model import Case
from .._cases.suite import Suite
from .._errors import CommandError
from .._run.selection import stable_hash
from .model import FaultProof
from .trials import Bench, Trial

SAMPLE = 20
MOST_SPOILT = SAMPLE // 4


def _scattered(suite: Suite) -> Iterator[Case]:
    """In a clone, the suite may hold a case that is half written or needs --cards. That is passed over."""
    for path in sorted(suite.files, key=lambda path: stable_hash(path.stem)):
        with suppress(CommandError):
            yield suite.load(path)


class Sample:
    """The first game of some bundled cases, which are the same whatever is being proven."""

    def __init__(self, bench: Bench) -> None:
        self._bench, cases = bench, _scattered(Suite())
        games = list(islice((games[0] for games in map(bench.games_of, cases) if games), SAMPLE))
        followed = zip(games, bench.follow([(game, None) for game in games]), strict=True)
        self._games = [(game, seen) for game, seen in followed if seen.outcome.verdict == "pass"]
        self._judged: set[str] = set()

    def is_everyday(self, fault: str) -> bool:
        """Whether it is in code that many games reach."""
        return sum(fault in (seen.reached or ()) for _, seen in self._games) > MOST_SPOILT

    def judge(self, faults: Iterable[FaultProof]) -> None:
        """Settle `too_broad`. A game in which its rule applies is no evidence, as some rules always do."""
        doubtful, trials = [], []
        for fault in faults:
            if fault.id in self._judged:
                continue
            self._judged.add(fault.id)
            numbers = fault.rules.get(self._bench.description.edition, ())
            games = [
                game
                for game, seen in self._games
                if seen.reaches(fault.id) and seen.applied.isdisjoint(numbers)
            ]
            if len(games) > MOST_SPOILT:
                doubtful.append(fault)
                trials.append(Trial(fault.id, tuple(games), MOST_SPOILT + 1))
        for fault, spoilt in zip(doubtful, self._bench.try_faults("Sampling", trials), strict=True):
            fault.too_broad = len(spoilt) > MOST_SPOILT
