"""What changed between two runs, rule by rule."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from .._reports.matrix import Matrix
from .._reports.terminal_style import Terminal
from .._reports.wording import NO_RULE, booked_under
from .._results.model import Result, Results
from .._rules.numbers import sort_key
from .._text import counted, one_line
from .baseline import Baseline
from .changes import compared, entries_of, key_of, kind_of

Kind = Literal["worse", "better", "changed", "rewritten", "added", "removed"]
_TITLES: dict[Kind, str] = {
    "worse": "Worse",
    "better": "Better",
    "changed": "Changed",
    "rewritten": "The case itself changed between the runs",
    "added": "Only in the new run",
    "removed": "Only in the old run",
}


class GameChange(NamedTuple):
    kind: Kind
    game: Result  # the newer one
    before: Result | None
    after: Result | None


@dataclass(frozen=True)
class Difference:
    old: Results
    new: Results

    @property
    def games(self) -> list[GameChange]:
        """As the gate would see them, were the old run its baseline."""
        baseline = Baseline(entries_of(self.old.results))
        old = {key_of(game): game for game in self.old.results}
        new = {key_of(game): compared(game, baseline) for game in self.new.results}
        return [
            GameChange(kind, game, old.get(key), new.get(key))
            for key, game in sorted((old | new).items())
            if (kind := _kind(old.get(key), new.get(key)))
        ]

    def lines(self, terminal: Terminal) -> Iterator[str]:
        changes = self.games
        old, new = (
            {(rule.edition, rule.number): rule.status for rule in run.rules} for run in (self.old, self.new)
        )
        arrow = "→" if terminal.unicode else "->"

        def step(before: str | None, after: str | None) -> str:
            marks = [terminal.mark(one) for one in (before, after) if one]
            return f" {arrow} ".join(dict.fromkeys(marks))

        def rule_line(key: tuple[str, str]) -> str:
            title = terminal.bold(one_line(f"{key[1]} of {key[0]}"))
            return f"  {title}  {step(old.get(key), new.get(key))}".rstrip()

        shown: set[tuple[str, str]] = set()
        for kind, title in _TITLES.items():
            by_rule: dict[tuple[str, str], list[GameChange]] = {}
            chosen = [change for change in changes if change.kind == kind]
            for change in chosen:
                for number in booked_under(change.game) or (NO_RULE,):
                    by_rule.setdefault((change.game.edition, number), []).append(change)
            if chosen:
                yield from terminal.heading(title, counted(len(chosen), "game"))
            for key in sorted(by_rule, key=_rule_order):
                yield rule_line(key)
                for _, game, before, after in by_rule[key]:
                    verdicts = step(before.verdict if before else None, after.verdict if after else None)
                    yield f"    {verdicts}  {one_line(game.case)}{' (contested)' * game.contested}"
                    if after and after.verdict != "pass":
                        yield from terminal.wrap(" " * 6, one_line(after.reason or after.message), dim=True)
            shown |= by_rule.keys()
        others = [key for key in (old.keys() & new.keys()) - shown if old[key] != new[key]]
        if others:
            yield from terminal.heading("Other rules whose status changed")
            yield from map(rule_line, sorted(others, key=_rule_order))
        yield from self._summary(changes, terminal, arrow)

    def _summary(self, changes: list[GameChange], terminal: Terminal, arrow: str) -> Iterator[str]:
        runs = self.old, self.new
        names = [one_line(f"{run.engine.name} {run.engine.version}".strip()) for run in runs]
        yield from terminal.heading(f" {arrow} ".join(names))
        kinds = [change.kind for change in changes]
        counts = [f"{kinds.count(kind)} {kind}" for kind in _TITLES if kind in kinds]
        yield f"  Games  {', '.join(counts) or 'no verdict changed'}"
        yield f"  Rules  {self.old.scores.rules} {arrow} {self.new.scores.rules} pass"
        for caution in Matrix(runs).cautions():
            yield from terminal.wrap("  ", one_line(caution), dim=True)


def _kind(before: Result | None, after: Result | None) -> Kind | None:
    if after is None:
        return "removed"
    kind = kind_of(after)
    if before is None:
        return "worse" if kind == "worse" else "added"
    if kind and "case" in after.changed:
        return "rewritten"
    if kind is None:
        return None if (before.verdict, before.contested) == (after.verdict, after.contested) else "changed"
    return "changed" if kind == "new" else kind


def _rule_order(key: tuple[str, str]) -> tuple[str, tuple[str, int, int, int, str]]:
    return key[0], sort_key(key[1])
