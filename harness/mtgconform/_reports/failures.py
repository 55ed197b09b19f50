"""Sorting an engine's games by what they mean to its maintainer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .._results.model import Result, Results
from .._rules.numbers import sort_key
from .wording import booked_under


class Fault(NamedTuple):
    """The failing games that share a reason in the baseline, or, without one, the games of one case."""

    reason: str
    cases: Sequence[Sequence[Result]]  # as `alike` groups them

    @property
    def games(self) -> list[Result]:
        return [game for games in self.cases for game in games]


def is_known(game: Result) -> bool:
    return game.verdict == game.baseline != "pass" and "failure" not in game.changed


def is_news(game: Result) -> bool:
    """Whether it is a failure that the baseline does not list, or a pass that has been lost."""
    if game.contested or game.verdict == "pass" or is_known(game):
        return False
    return game.verdict != "unsupported" or game.baseline == "pass"


def alike(games: Iterable[Result]) -> list[list[Result]]:
    """Fold the editions in which a game ended the same way, and put the groups in the order of the rules."""
    groups: dict[object, list[Result]] = {}
    for game in sorted(games, key=lambda game: game.edition, reverse=True):
        key = game.case, game.verdict, game.message, game.step, game.reason, game.baseline, game.changed
        groups.setdefault(key, []).append(game)
    return sorted(groups.values(), key=lambda group: _place(group[0]))


def _place(game: Result) -> tuple[object, ...]:
    """What is charged to no rule comes last."""
    rules = booked_under(game)
    return not rules, sorted(map(sort_key, rules)), game.case


def faults_of(games: Iterable[Result]) -> list[Fault]:
    """An `error` says nothing of the rules, and a contested game is nobody's fault: both are left out."""
    groups: dict[tuple[str, str], list[list[Result]]] = {}
    for group in alike(game for game in games if game.verdict == "fail" and not game.contested):
        reason = " ".join(group[0].reason.split())
        groups.setdefault((reason, "" if reason else group[0].case.partition("/")[0]), []).append(group)
    return [Fault(reason, cases) for (reason, _), cases in groups.items()]


def errors_of(run: Results) -> list[list[Result]]:
    return alike(game for game in run.results if game.verdict == "error" and not game.contested)
