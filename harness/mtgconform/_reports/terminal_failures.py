"""The whole account of a failure in a terminal."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from .._paths import CASES
from .._results.model import CaseStory, Result, Results
from .._text import counted, one_line, printable
from .replay import replay
from .terminal_style import Terminal
from .wording import changes, citation, spared

Key = tuple[str, str]  # a result's case and edition

_MOST_ALIKE_ERRORS = 3


def failures_in_full(
    results: Results,
    failed: Sequence[Result],
    terminal: Terminal,
    arguments: Sequence[str],
    logs: Mapping[Key, str],
) -> Iterator[str]:
    if not failed:
        return
    yield from terminal.heading("Failures", counted(len(failed), "game"))
    stories = {story.id: story for story in results.cases}
    shown: Counter[str] = Counter()
    hidden: Counter[str] = Counter()
    for _, group in groupby(failed, key=lambda r: (r.case, r.verdict, r.message, r.step)):
        alike = list(group)
        first = alike[0]
        if first.verdict == "error":
            shown[first.message] += 1
            if shown[first.message] > _MOST_ALIKE_ERRORS:
                hidden[first.message] += len(alike)
                continue
        yield ""
        log = logs.get((first.case, first.edition), "")
        yield from failure_lines(alike, stories.get(first.case), terminal, arguments, log)
    for message, count in hidden.items():
        yield ""
        text = f"{counted(count, 'more game')}: {one_line(message)}"
        yield from terminal.wrap(f"{terminal.mark('error')}  ", text)


def failure_lines(
    alike: Sequence[Result],
    story: CaseStory | None,
    terminal: Terminal,
    arguments: Sequence[str],
    log: str = "",
) -> Iterator[str]:
    """The account of one game that went the same way in these editions, and how to run it again."""
    yield from _failure(alike, story, terminal)
    for number, line in enumerate(printable(log).splitlines()):
        yield f"  {terminal.dim('printed ' if number == 0 else ' ' * 8)}  {terminal.dim(line)}"
    yield f"  {terminal.dim('again')}     {replay(alike, story, arguments)}"


def _failure(alike: Sequence[Result], story: CaseStory | None, terminal: Terminal) -> Iterator[str]:
    def field(name: str, text: str) -> Iterator[str]:
        return terminal.wrap(f"  {terminal.dim(name.ljust(8))}  ", one_line(text))

    first = alike[0]
    yield f"{terminal.mark(first.verdict)}  {terminal.bold(one_line(first.case))}"
    if story:
        yield from terminal.wrap("  ", one_line(story.title))
    yield from field("rules", "; ".join(f"{', '.join(r.rules)} of {r.edition}" for r in alike))
    if any(map(spared, alike)):
        yield from field("charged", f"to {citation(alike)}")
    if story:
        place = f"{_file(story)}:{first.step.line if first.step else story.line}"
        yield f"  {terminal.dim('at')}        {one_line(place)}"
    if first.step:
        yield from field(f"step {first.step.number}", first.step.text)
    for mismatch in first.mismatches:
        yield from field("wrong", mismatch.subject)
        yield from terminal.wrap(
            f"{' ' * 14}{terminal.paint('expected', 'pass')}  ", one_line(mismatch.expected)
        )
        yield from terminal.wrap(
            f"{' ' * 14}{terminal.paint('actual', 'fail')}    ", one_line(mismatch.actual)
        )
    if not first.mismatches:
        yield from field("why", first.message)
    for change in changes(first):
        yield from field("changed", change)
    if first.reason:
        yield from field("known", first.reason)


def _file(story: CaseStory) -> str:
    """A path that opens from here."""
    if not story.bundled:
        return story.file
    path = CASES.parent / story.file
    return min(os.path.relpath(path), str(path), key=len)
