"""A baseline: an engine's verdict on each game and edition, with room for a reason."""

import os
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from .._errors import CommandError
from .._files import MB, write_atomically
from .._input import Limits, read_yaml
from .._paths import CASES
from .._play.outcome import Verdict
from .._results.model import Result
from .._text import one_line

FORMAT = 1
Key = tuple[str, str]  # a game's id and an edition

_LIMITS = Limits(size=64 * MB, nodes=4_000_000)
_HEADER = """\
# The verdicts that `mtgconform run --baseline` expects. `--update-baseline` keeps reasons and comments.
"""
_FIRST_HEADER = """\
# The verdicts that `mtgconform run --baseline` expects. `--update-baseline` rewrites this file:
# it keeps each `reason`, but no comments.
"""


class Entry(NamedTuple):
    verdict: Verdict
    reason: str = ""
    failure: str = ""  # where and how a `fail` or an `error` came; if empty, the entry covers any
    digest: str = ""  # of the game that got this verdict


@dataclass(frozen=True)
class Baseline:
    entries: dict[Key, Entry] = field(default_factory=dict)
    roots: frozenset[Path] = frozenset()  # the files and folders that its games came from, resolved
    engine: str = ""
    text: str = field(default="", compare=False)  # of its file, for the comments


def failure_of(result: Result) -> str:
    """Where and how a game failed. An engine's own explanation is left out: it may differ in each run."""
    if result.verdict not in ("fail", "error"):
        return ""
    how = "; ".join(f"{wrong.subject} is {_without_which(wrong.actual)}" for wrong in result.mismatches)
    if not how:
        how = re.split(r": | \(", result.message)[0]
        if result.verdict == "error":
            how = re.sub(r"\S*\d\S*", "N", how)  # times, addresses and process ids
    where = f"step {result.step.number}: " if result.step else ""
    return " ".join(unicodedata.normalize("NFC", one_line(where + how)).split())


def _without_which(actual: str) -> str:
    """A wrong count, without the cards that were counted: chance may settle which they are."""
    return re.sub(r"^([0-9]+) \(.*\)$", r"\1", actual)


def read_baseline(path: Path) -> Baseline:
    """Raises `CommandError` if the file is missing or invalid."""
    if not os.path.lexists(path):
        raise CommandError(f"there is no baseline at {path}; write one with `run --update-baseline`")
    document = read_yaml(path, "baseline", limits=_LIMITS)
    data = document.data
    roots = {(path.resolve().parent / os.fsdecode(root.encode())).resolve() for root in data.get("paths", ())}
    digests = data.get("digests", {})
    return Baseline(
        entries={
            (game, edition): _entry(entry, digests.get(edition, {}).get(game, ""))
            for game, editions in (data["verdicts"] or {}).items()
            for edition, entry in editions.items()
        },
        roots=frozenset(roots | {CASES} if data.get("bundled") else roots),
        engine=data.get("engine", ""),
        text=document.text,
    )


def write_baseline(path: Path, baseline: Baseline) -> None:
    from .commented import rewritten  # its library is slow to import

    folder = Path(os.path.realpath(path)).parent  # `resolve` raises on a loop of links
    before = baseline.text.replace(_FIRST_HEADER, _HEADER) or f"{_HEADER}format: {FORMAT}\n"
    write_atomically(path, rewritten(before, _data(baseline, folder)))


def _entry(typed: Any, digest: str) -> Entry:
    if isinstance(typed, dict):
        reason, failure = ((typed.get(key) or "").strip() for key in ("reason", "failure"))
        return Entry(typed["verdict"], reason, failure, digest)
    return Entry(typed, digest=digest)


def _data(baseline: Baseline, folder: Path) -> dict[str, Any]:
    verdicts: dict[str, dict[str, Any]] = {}
    digests: dict[str, dict[str, str]] = {}
    for (game, edition), entry in sorted(baseline.entries.items()):
        failure = {"failure": entry.failure} if entry.failure else {}
        in_full = {"verdict": entry.verdict, **failure, "reason": entry.reason}
        is_plain = entry.verdict == "pass" and not entry.reason
        verdicts.setdefault(game, {})[edition] = "pass" if is_plain else in_full
        if entry.digest:
            digests.setdefault(edition, {})[game] = entry.digest
    paths = (os.fsencode(os.path.relpath(root, folder)) for root in baseline.roots - {CASES})
    data = {
        "format": FORMAT,
        "engine": baseline.engine,
        "bundled": CASES in baseline.roots,
        "paths": sorted(path.decode(errors="replace") for path in paths),
        "verdicts": verdicts,
        "digests": dict(sorted(digests.items())),
    }
    return {key: value for key, value in data.items() if value or key == "verdicts"}
