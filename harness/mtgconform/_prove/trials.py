"""What a proof does beside the engine: follow a game, or switch a fault on and play."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from .. import protocol as p
from .._cases.model import Case, Game
from .._engines.link import Link
from .._engines.pool import Pool
from .._engines.session import Lost
from .._errors import CommandError
from .._play.conversation import Onlooker
from .._play.driver import play
from .._play.outcome import Outcome

Progress = Callable[[str, int, int], None]
_Job = TypeVar("_Job")
_Value = TypeVar("_Value")


class Playing(NamedTuple):
    case: Case
    game: Game
    edition: str


class Followed(NamedTuple):
    """A game on the whole engine."""

    outcome: Outcome
    applied: frozenset[str] = frozenset()
    reached: frozenset[str] | None = None  # the faults that could change it, if the engine says

    def reaches(self, fault: str) -> bool:
        return self.reached is None or fault in self.reached


class Trial(NamedTuple):
    fault: str
    games: tuple[Playing, ...]
    enough: int = 1  # stop when so many have not passed


class Bench:
    """An engine that has faults, and a way to play many games on it."""

    def __init__(self, pool: Pool, options: dict[str, str], progress: Progress = lambda *_: None) -> None:
        self._pool, self._options, self._progress = pool, options, progress
        self.welcome = pool.welcome
        (reply,) = pool.map(_describe, [None])
        if not isinstance(reply, p.Description):
            reason = getattr(reply, "reason", "")
            raise CommandError(
                f"{pool.welcome.name} does not describe its rules and seeded faults ({reason})"
            )
        self.description = reply

    def games_of(self, case: Case) -> list[Playing]:
        """Newest edition first."""
        editions = sorted(case.rules.keys() & set(self.welcome.editions), reverse=True)
        return [Playing(case, game, edition) for edition in editions for game in case.games]

    def follow(self, games: Sequence[tuple[Playing, frozenset[str] | None]]) -> list[Followed]:
        """Each game comes with the faults to ask about, or with None for all of them."""
        values = self._map("Playing", _follow, [(self._options, *each) for each in games])
        return [Followed(Outcome("error", one.reason)) if isinstance(one, Lost) else one for one in values]

    def try_faults(self, label: str, trials: Sequence[Trial]) -> list[list[Outcome]]:
        """For each trial, the outcomes of the games that did not pass."""
        values = self._map(label, _try_fault, [(self._options, trial) for trial in trials])
        return [[Outcome("error", one.reason)] if isinstance(one, Lost) else one for one in values]

    def _map(
        self, label: str, function: Callable[[Link, p.Welcome, _Job], _Value], jobs: Sequence[_Job]
    ) -> list[_Value | Lost]:
        def fed() -> Iterator[_Job]:
            for done, job in enumerate(jobs):
                self._progress(label, done, len(jobs))
                yield job

        return self._pool.map(function, fed()) if jobs else []


def _describe(send: Link, welcome: p.Welcome, nothing: None) -> p.Reply:
    return send(p.Describe())


class _Noting(Onlooker):
    def __init__(self) -> None:
        self.rules: set[str] = set()

    def applied(self, rules: tuple[str, ...]) -> None:
        self.rules.update(rules)


def _follow(
    send: Link, welcome: p.Welcome, job: tuple[dict[str, str], Playing, frozenset[str] | None]
) -> Followed:
    options, playing, faults = job
    send(p.Hello(protocol=p.VERSION, options=options))
    noting = _Noting()
    outcome = _brief(play(*playing, send, welcome, noting))
    reply = send(p.Describe(reached=True))
    reached = reply.reached if isinstance(reply, p.Description) else None
    if reached is None:
        return Followed(outcome, frozenset(noting.rules))
    return Followed(
        outcome,
        frozenset(noting.rules),
        frozenset(reached) if faults is None else faults.intersection(reached),
    )


def _try_fault(send: Link, welcome: p.Welcome, job: tuple[dict[str, str], Trial]) -> list[Outcome]:
    options, trial = job
    reply = send(p.Hello(protocol=p.VERSION, options=options | {"fault": trial.fault}))
    if not isinstance(reply, p.Welcome):
        return [Outcome("error", f"the engine would not take the fault: {getattr(reply, 'reason', '')}")]
    spoilt: list[Outcome] = []
    for playing in trial.games:
        if (outcome := play(*playing, send, reply)).verdict != "pass":
            spoilt.append(_brief(outcome))
        if len(spoilt) == trial.enough:
            break
    if send.failed:  # many mutants crash, which is no reason for the worker to give its other trials back
        send.failed = isinstance(send(p.Describe(reached=True)), p.Failure)
    return spoilt


def _brief(outcome: Outcome) -> Outcome:
    return Outcome(outcome.verdict, outcome.message, outcome.step)
