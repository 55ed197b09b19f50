"""The cases that a command's arguments name."""

from collections.abc import Iterable
from pathlib import Path

from .._cases.model import Case
from .._cases.suite import Suite
from .._errors import CommandError
from .._input import nearest
from .._input.text import decode, read_bytes
from .._run.selection import Wanted

_MOST_BYTES = 10_000_000


def select_cases(wanted: Wanted) -> list[Case]:
    """Those under the paths, or in the bundled suite, that have a wanted game."""
    suite = Suite(wanted.paths, wanted.cards)
    # A bundled file is nearly always named for its case, which saves reading the others.
    ids = {id.partition("/")[0] for id in wanted.ids}
    cases = [suite.load(path) for path in suite.files if suite.bundled and path.stem in ids]
    if not ids or ids != {case.id for case in cases}:
        cases = list(suite)
    _check_ids(wanted.ids, {id for case in cases for id in (case.id, *(game.id for game in case.games))})
    chosen = [case for case in cases if any(wanted.takes_game(game.id) for game in case.games)]
    if not chosen:
        raise CommandError(f"no cases in {', '.join(map(str, wanted.paths))}")
    return chosen


def read_ids(path: Path) -> set[str]:
    """One a line. What follows a # is a comment."""
    lines = decode(read_bytes(path, _MOST_BYTES), str(path), _MOST_BYTES).splitlines()
    return {line.partition("#")[0].strip() for line in lines} - {""}


def _check_ids(ids: Iterable[str], known: set[str]) -> None:
    for id in ids:
        if id not in known:
            fix = f"; did you mean `{close}`?" if (close := nearest(id, sorted(known))) else ""
            raise CommandError(f"there is no file, folder or case called `{id}`{fix}")
