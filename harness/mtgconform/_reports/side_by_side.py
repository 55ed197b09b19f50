"""Several engines side by side in a terminal."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

import click

from .._text import counted, one_line
from .failures import faults_of
from .matrix import Edition, Matrix, Section
from .terminal import MOST_LINES, fits, summary_lines
from .terminal_style import Terminal
from .wording import chapter_of, citation

_CELL = len("○ unsupported")
_WIDEST_TITLE = 44

_Statuses = Sequence[str | None]


def side_by_side_lines(
    matrix: Matrix, terminal: Terminal, *, every_rule: bool = False, details: bool = False
) -> Iterator[str]:
    """Everything if that is short or asked for, and otherwise the scores by chapter. Then the totals."""
    whole = details or every_rule or fits(_everything(matrix, terminal, every_rule), MOST_LINES)
    if whole:
        yield from _everything(matrix, terminal, every_rule)
    else:
        for edition in matrix.editions:
            chapters = _chapters(edition) if edition is (matrix.shared or matrix.editions)[0] else []
            yield from _edition(edition, chapters, terminal, lambda statuses: False)
    for column in matrix.columns:
        yield from summary_lines(column.run, terminal)
    more = "" if whole else "Add --details for each rule and fault, or --html FILE to browse them."
    for note in filter(None, (*matrix.cautions(), matrix.confirmation(), more)):
        yield ""
        yield from terminal.wrap("", one_line(note))


def _chapters(edition: Edition) -> list[Section]:
    rows = groupby(edition.whole.rows, key=lambda row: chapter_of(edition.name, row.rule.number))
    return [Section(title, list(members)) for title, members in rows]


def _everything(matrix: Matrix, terminal: Terminal, every_rule: bool) -> Iterator[str]:
    """The scores by section, each rule that some engine does not pass, and the known faults."""

    def listed(statuses: _Statuses) -> bool:
        return every_rule or bool(set(statuses) - {"pass", "untestable"})

    for edition in matrix.editions:
        yield from _edition(edition, edition.sections, terminal, listed)
    for column in matrix.columns:
        if faults := [fault for fault in faults_of(column.run.results) if fault.reason]:
            yield from terminal.heading(f"Known faults in {one_line(column.label)}", str(len(faults)))
        for fault in faults:
            games = f"{citation(fault.games)}, {counted(len(fault.games), 'game')}"
            yield from terminal.wrap(f"  {terminal.mark('fail')}  ", one_line(f"{fault.reason} ({games})"))


def _edition(
    edition: Edition, sections: Sequence[Section], terminal: Terminal, listed: Callable[[_Statuses], bool]
) -> Iterator[str]:
    columns = edition.columns
    labels = [one_line(column.label) for column in columns]
    cell = max(_CELL, *(min(len(label), 2 * _CELL) for label in labels))
    width = max(12, min(_WIDEST_TITLE, terminal.width - 2 - (cell + 2) * len(columns)))

    def line(title: str, cells: Sequence[str]) -> str:
        padded = [text + " " * (cell - len(click.unstyle(text))) for text in cells]
        return f"  {'  '.join([terminal.fit(one_line(title), width), *padded])}".rstrip()

    yield from terminal.heading(f"Edition {one_line(edition.name)}")
    yield terminal.bold(line("", [terminal.fit(label, cell) for label in labels]))
    for section in sections:
        yield terminal.bold(line(section.title, [str(section.score(column)) for column in columns]))
        for rule, cells, _ in section.rows:
            statuses = [cells[column].status if column in cells else None for column in columns]
            if listed(statuses):
                yield line(f"  {rule.number}", [terminal.mark(one) if one else "not run" for one in statuses])
    whole = edition.whole
    yield terminal.bold(line(whole.title, [str(whole.score(column)) for column in columns]))
