"""The results of one or more engines, lined up by rule and by game."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .._engines.spec import DEFAULT_ENGINE
from .._results.model import CaseStory, ExampleResult, Result, Results, RuleResult, Score
from .._results.scores import rule_score
from .._rules.numbers import sort_key
from .wording import limits


@dataclass(frozen=True, eq=False)
class Column:
    """One engine's run."""

    label: str  # no other column has it
    run: Results
    arguments: Sequence[str] = ()  # the flags that start the engine again

    @property
    def outside(self) -> bool:
        """The reference engine was written beside the cases, so its pass confirms nothing."""
        return self.run.engine.name != DEFAULT_ENGINE

    @cached_property
    def stories(self) -> dict[str, CaseStory]:
        return {story.id: story for story in self.run.cases}


class GameRow(NamedTuple):
    """One game in one edition."""

    game: Result  # that of the first engine to play it
    story: CaseStory | None
    cells: dict[Column, Result]

    def same_story(self, column: Column) -> bool:
        """Whether an engine played this very game, and not another version of its case."""
        theirs = column.stories.get(self.game.case)
        return theirs == self.story or _plot(theirs) == _plot(self.story)

    @property
    def witnesses(self) -> dict[Column, Result]:
        return {one: game for one, game in self.cells.items() if one.outside and self.same_story(one)}

    @property
    def confirmed_by(self) -> list[Column]:
        return [column for column, game in self.witnesses.items() if game.verdict == "pass"]

    @property
    def disputed_by(self) -> list[Column]:
        """The outside engines that fail it, unless another confirms it."""
        failing = [column for column, game in self.witnesses.items() if game.verdict == "fail"]
        return [] if self.confirmed_by else failing


class RuleRow(NamedTuple):
    rule: RuleResult  # that of the first engine to list it
    cells: dict[Column, RuleResult]
    games: list[GameRow]

    def passed(self, column: Column) -> Score:
        """How many of the rule's games an engine passed."""
        games = [row.cells[column] for row in self.games if column in row.cells]
        passed = sum(game.verdict == "pass" and not game.contested for game in games)
        return Score(passed=passed, total=self.cells[column].games)


class Section(NamedTuple):
    title: str
    rows: list[RuleRow]

    def rules(self, column: Column) -> list[RuleResult]:
        return [row.cells[column] for row in self.rows if column in row.cells]

    def score(self, column: Column) -> Score:
        return rule_score(self.rules(column))


class Edition(NamedTuple):
    name: str
    columns: list[Column]  # those that played it
    sections: list[Section]
    games: list[GameRow]

    @property
    def whole(self) -> Section:
        return Section("All rules", [row for section in self.sections for row in section.rows])


class ExampleRow(NamedTuple):
    example: ExampleResult
    cells: dict[Column, ExampleResult]
    games: list[GameRow]


class Matrix:
    def __init__(self, runs: Sequence[Results], arguments: Sequence[Sequence[str]] = ()) -> None:
        self.columns = list(map(Column, _labels(runs), runs, arguments or [()] * len(runs)))

    @cached_property
    def stories(self) -> dict[str, CaseStory]:
        return {id: story for column in reversed(self.columns) for id, story in column.stories.items()}

    @cached_property
    def rows(self) -> dict[tuple[str, str], GameRow]:
        """By case and edition."""
        rows: dict[tuple[str, str], GameRow] = {}
        for column in self.columns:
            for game in column.run.results:
                row = GameRow(game, self.stories.get(game.case), {})
                rows.setdefault((game.case, game.edition), row).cells[column] = game
        return rows

    @cached_property
    def games(self) -> list[GameRow]:
        """By case, and then newest edition first."""
        rows = self.rows
        return sorted((rows[key] for key in sorted(rows, reverse=True)), key=lambda row: row.game.case)

    @cached_property
    def editions(self) -> list[Edition]:
        """Newest first."""
        names = {one.edition for column in self.columns for one in _in_editions(column.run)}
        return [self._edition(name) for name in sorted(names, reverse=True)]

    @cached_property
    def examples(self) -> list[ExampleRow]:
        rows: dict[str, ExampleRow] = {}
        for column in self.columns:
            for example in column.run.examples:
                rows.setdefault(example.id, ExampleRow(example, {}, [])).cells[column] = example
        for row in self.games:
            for id in rows.keys() & row.game.examples:
                rows[id].games.append(row)
        return sorted(rows.values(), key=lambda row: (row.example.edition, sort_key(row.example.rule)))

    @cached_property
    def shared(self) -> list[Edition]:
        """The editions on which the engines can be compared, if that is not all of them."""
        shared = [edition for edition in self.editions if edition.columns == self.columns]
        return shared if len(shared) < len(self.editions) else []

    def compared_rules(self, column: Column) -> list[RuleResult]:
        """The rules behind an engine's headline score."""
        return [rule for edition in self.shared or self.editions for rule in edition.whole.rules(column)]

    def cautions(self) -> Iterator[str]:
        """What a reader must know before trusting the scores."""
        for column in self.columns:
            if found := limits(column.run):
                yield f"{column.label}: {'; '.join(found)}."
        if len({column.run.suite.digest for column in self.columns}) > 1:
            suites = ", ".join(f"{column.label} {column.run.suite.digest[:8]}" for column in self.columns)
            yield f"These runs played different versions of the suite ({suites})."

    def confirmation(self) -> str:
        """How many games an outside engine has confirmed, if there is one."""
        cases = {row.game.case for row in self.games}
        confirmed = {row.game.case for row in self.games if row.confirmed_by}
        if not any(column.outside for column in self.columns):
            return ""
        return f"An outside engine confirms {len(confirmed)} of the {len(cases)} cases and branches."

    def _edition(self, name: str) -> Edition:
        games = [row for row in self.games if row.game.edition == name]
        citing: defaultdict[str, list[GameRow]] = defaultdict(list)
        for row in games:
            for number in dict.fromkeys(number for game in row.cells.values() for number in game.rules):
                citing[number].append(row)
        rows: dict[str, RuleRow] = {}
        for column in self.columns:
            for rule in column.run.rules:
                if rule.edition == name:
                    rows.setdefault(rule.number, RuleRow(rule, {}, citing[rule.number])).cells[column] = rule
        sections: dict[str, Section] = {}
        for number in sorted(rows, key=sort_key):
            title = rows[number].rule.section or "Other rules"
            sections.setdefault(title, Section(title, [])).rows.append(rows[number])
        columns = [one for one in self.columns if any(x.edition == name for x in _in_editions(one.run))]
        return Edition(name, columns, list(sections.values()), games)


def _in_editions(run: Results) -> list[Result | RuleResult]:
    return [*run.results, *run.rules]


def _plot(story: CaseStory | None) -> object:
    """What is played and expected, without the title, notes and line numbers."""
    if story is None:
        return None
    seats = [(seat.name, seat.summary, seat.zones) for seat in story.table.seats] if story.table else []
    return story.setting, seats, [(step.text, step.details) for step in story.steps]


def _labels(runs: Sequence[Results]) -> list[str]:
    """Each engine's name, with its version and then its place if that is what tells it from the others."""
    names = Counter(run.engine.name for run in runs)
    labels = [
        run.engine.name if names[run.engine.name] == 1 else f"{run.engine.name} {run.engine.version}".strip()
        for run in runs
    ]
    return [label if labels.count(label) == 1 else f"{label} ({n})" for n, label in enumerate(labels, 1)]
