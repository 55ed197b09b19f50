"""How a run's verdicts differ from a baseline's."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec.structs import replace

from .._engines.session import NOT_PLAYED
from .._results.model import Result
from .._rules.numbers import sort_key
from .._text import plural
from .baseline import Baseline, Entry, Key, failure_of

Kind = Literal["worse", "better", "changed", "new"]
_MOST_NAMED = 12


def key_of(result: Result) -> Key:
    return result.case, result.edition


def was_played(result: Result) -> bool:
    """A game that was not even tried says nothing of itself, and must not erase its entry."""
    return not (result.verdict == "error" and result.message.startswith(NOT_PLAYED))


def entries_of(results: Iterable[Result]) -> dict[Key, Entry]:
    return {
        key_of(result): Entry(result.verdict, "", failure_of(result), result.digest)
        for result in results
        if was_played(result)
    }


def compared(result: Result, baseline: Baseline) -> Result:
    """The result with what the baseline says of it. A reason explains only the failure that it is beside."""
    entry = baseline.entries.get(key_of(result))
    if entry is None:
        return replace(result, baseline=None, reason="", changed=())
    changed: list[Literal["case", "failure"]] = []
    if entry.digest and result.digest and entry.digest != result.digest:
        changed.append("case")
    same = entry.verdict == result.verdict
    if same and (entry.failure not in ("", failure_of(result)) or not was_played(result)):
        changed.append("failure")
    explained = same and result.verdict != "pass" and "failure" not in changed
    reason = entry.reason if explained else ""
    return replace(result, baseline=entry.verdict, reason=reason, changed=tuple(changed))


def kind_of(result: Result) -> Kind | None:
    """How a `compared` result differs from its entry, if it does."""
    before, after = result.baseline, result.verdict
    if result.contested or (before == after and "failure" not in result.changed):
        return None
    if after in ("fail", "error") or before == "pass":
        return "worse"
    if before is None:
        return "new"
    return "better" if after == "pass" else "changed"


def naming_rules(games: Sequence[Result]) -> str:
    """`rules 305.2, 801.7 of 2026-04`. A failure names only those that it is charged to."""
    numbers: dict[str, set[str]] = {}
    for game in games:
        for number in game.broken if game.verdict in ("fail", "error") else game.rules:
            numbers.setdefault(game.edition, set()).add(number)
    if not numbers:
        return f"charged to no rule: {listed(list(dict.fromkeys(game.case for game in games)))}"
    parts = [f"{listed(sorted(numbers[edition], key=sort_key))} of {edition}" for edition in sorted(numbers)]
    return f"{plural('rule', sum(map(len, numbers.values())))} {' and '.join(parts)}"


def listed(words: Sequence[str]) -> str:
    rest = len(words) - _MOST_NAMED
    return ", ".join(words[:_MOST_NAMED]) + (f" and {rest} more" if rest > 0 else "")
