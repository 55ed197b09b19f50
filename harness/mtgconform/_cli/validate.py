"""`mtgconform validate`."""

import sys
from pathlib import Path

import click

from .._cases.data_files import check_data_files
from .._cases.model import Case
from .._cases.suite import Suite
from .._cases.template import PLACEHOLDER_NOTES
from .._errors import CommandError, EngineStartError
from .._input import InvalidInput, Problem
from .._reports.terminal_style import say, show
from .._rules.wording import counted
from .._text import one_line
from .._weak_cases import find_weaknesses
from .cards import cards_option

#: Playing costs several times what checking does, so without `--strict` only this many cases are played.
FEW_ENOUGH_TO_PLAY = 50

_Warning = tuple[str, int, str]  # file, line, message


@click.command("validate")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--strict", is_flag=True, help="Look for every kind of weak case, and fail on a warning.")
@cards_option
def command(paths: tuple[Path, ...], strict: bool, cards: Path | None) -> None:
    """Check case files, and warn of weak cases.

    With no PATH it checks the bundled suite.

    Exit status: 0 if all is valid, 2 if a file is not. With --strict, 1 if there is a warning, and 3 if the
    reference engine would not start.
    """
    suite = Suite(paths, cards)
    cases, problems = _load(suite)
    data_files = 0
    for _, found in check_data_files(suite):
        data_files += 1
        problems += [problem for problem in found if problem not in problems]
    if not suite.files and not data_files:
        raise CommandError(f"no cases, card facts or catalogues in {', '.join(map(str, paths))}")
    show((f"error: {problem}" for problem in problems), sys.stderr)

    warnings, unplayed = _weigh(cases, strict=strict, invalid=bool(problems))
    show((f"warning: {one_line(f'{at}:{line}: {text}')}" for at, line, text in warnings), sys.stdout)

    summary = [
        f"{counted(len(cases), 'valid case')} ({counted(sum(len(case.games) for case in cases), 'game')})"
    ]
    if data_files:
        summary.append(f"{counted(data_files, 'card or catalogue file')} checked")
    if problems:
        summary.append(
            f"{counted(len(problems), 'error')} in {counted(len({p.path for p in problems}), 'file')}"
        )
    say(", ".join([*summary, counted(len(warnings), "warning")]))
    if unplayed and cases:
        say(one_line(f"Weaknesses that show only in play were not looked for: {unplayed}."))
    raise click.exceptions.Exit(2 if problems else 1 if strict and warnings else 0)


def _load(suite: Suite) -> tuple[list[Case], list[Problem]]:
    cases = []
    try:
        for case in suite:
            cases.append(case)
    except InvalidInput as error:
        return cases, error.problems
    return cases, []


def _weigh(cases: list[Case], *, strict: bool, invalid: bool) -> tuple[list[_Warning], str | None]:
    """The warnings, and why the cases were not played for more, if they were not."""
    if invalid:
        unplayed = "fix the errors first"
    elif not strict and len(cases) > FEW_ENOUGH_TO_PLAY:
        unplayed = f"with over {FEW_ENOUGH_TO_PLAY} cases that takes --strict"
    else:
        try:
            return _warnings(cases, play=True), None
        except EngineStartError as error:
            if strict:
                raise
            unplayed = str(error)  # whether a file is valid never depends on an engine
    return _warnings(cases, play=False), unplayed


def _warnings(cases: list[Case], *, play: bool) -> list[_Warning]:
    found = [(case.path, case.line, f"review this case: {why}") for case in cases for why in case.review]
    unfinished = "its notes are still those of the starting case; make the game test the rule, and say how"
    found += [(case.path, case.line, unfinished) for case in cases if case.notes == PLACEHOLDER_NOTES]
    found += [(weak.path, weak.line, weak.message) for weak in find_weaknesses(cases, play=play)]
    return sorted(found)
