"""The words and signs that every report shares."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from .._results.model import Result, Results, Score, Status
from .._rules.numbers import sort_key
from .._text import counted

NO_RULE = "no rule"
_Rules = Callable[[Result], Sequence[str]]

MEANINGS: dict[Status, str] = {
    "pass": "every game that cites the rule passed",
    "fail": "a game failed in a way that shows the rule to be broken",
    "blocked": "a game failed or crashed for another cause, so the rule was neither passed nor failed",
    "partial": "some games passed, and the rest are unsupported",
    "incomplete": "some of its games were left out of the run",
    "unsupported": "the engine lacks a card or feature for each of its games",
    "untested": "no game cites it, or only contested ones",
    "untestable": "no game can show it",
}

_CHAPTERS = {
    "1": "Game concepts",
    "2": "Parts of a card",
    "3": "Card types",
    "4": "Zones",
    "5": "Turn structure",
    "6": "Spells, abilities and effects",
    "7": "Additional rules",
    "8": "Multiplayer rules",
    "9": "Casual variants",
}
_REORDERED = "2009-07"  # the chapters were others before


def chapter_of(edition: str, number: str) -> str:
    """`5 Turn structure` for `510.1c`. It begins with what selects the chapter's rules."""
    if number.startswith("MTR"):
        return "MTR Tournament rules"
    chapter = number[:1]
    return f"{chapter} {_CHAPTERS.get(chapter, '') if edition >= _REORDERED else ''}".strip()


def percent(score: Score) -> str:
    """Rounded down, so that only a perfect score is 100%."""
    return f"{100 * score.passed // score.total}%" if score.total else ""


def booked_under(game: Result) -> tuple[str, ...]:
    """The rules that a report lists a game under: for a scored failure, only those it is charged to."""
    return game.broken if game.verdict in ("fail", "error") and not game.contested else game.rules


def cited(game: Result) -> tuple[str, ...]:
    return game.rules


def by_edition(games: Iterable[Result], rules: _Rules = booked_under) -> dict[str, list[str]]:
    """The `rules` of these games, newest edition first."""
    numbers: dict[str, set[str]] = {}
    for game in games:
        for number in rules(game):
            numbers.setdefault(game.edition, set()).add(number)
    return {edition: sorted(numbers[edition], key=sort_key) for edition in sorted(numbers, reverse=True)}


def citation(games: Iterable[Result], rules: _Rules = booked_under) -> str:
    """`801.7, 801.10 of 2026-04; 801.7 of 2014-07`."""
    editions = by_edition(games, rules).items()
    return "; ".join(f"{', '.join(numbers)} of {edition}" for edition, numbers in editions) or NO_RULE


def spared(game: Result) -> str:
    """A sentence on the rules that a game cites and is not charged to, if there are any."""
    booked = booked_under(game)
    others = [number for number in game.rules if number not in booked]
    return f"This does not show whether the engine follows {', '.join(others)}." if others else ""


def changes(game: Result) -> Iterator[str]:
    """What is not as the baseline has it, beyond the verdict."""
    if "case" in game.changed:
        yield "The case changed since the baseline."
    elif "failure" in game.changed:
        yield "The baseline lists another failure of this game."


def account(game: Result) -> Iterator[str]:
    """Where a game stopped and why, a line each."""
    if game.step:
        yield f"Step {game.step.number}: {game.step.text}"
    for wrong in game.mismatches:
        yield f"{wrong.subject}: expected {wrong.expected}, got {wrong.actual}"
    if not game.mismatches:
        yield game.message
    if others := spared(game):
        yield others
    yield from changes(game)
    if game.baseline and game.baseline != game.verdict:
        yield f"The baseline lists it as {game.baseline}."
    if game.reason:
        yield f"Known: {game.reason}"


def limits(run: Results) -> list[str]:
    """What keeps a run from speaking for the whole bundled suite."""
    selection = run.selection
    found = [] if run.complete else ["the run was interrupted"]
    if selection.shard:
        found.append(f"only shard {selection.shard.index}/{selection.shard.count} was played")
    if selection.paths:
        found.append(f"the cases came from {_few(selection.paths, 'path')}")
    if selection.rules:
        found.append(f"the run was limited to {_few(selection.rules, 'rule')}")
    if selection.profiles:
        found.append(f"the scores are for the profile {' and '.join(selection.profiles)}")
    if run.skipped:
        found.append(f"it skipped {counted(len(run.skipped), 'game')}")
    return found


def _few(words: Sequence[str], noun: str) -> str:
    return ", ".join(words) if len(words) <= 5 else counted(len(words), noun)
