"""Grouping an engine's failures by likely cause, and its unsupported games by what it lacks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from .._results.model import CaseStory, Result, Results
from .._rules.numbers import parent_of

# The engine's own words, as a failure's message quotes them.
_REFUSAL = re.compile(r'the engine refused "[^"]*" \((.+)\)')
_UNREPORTED = re.compile(r"the engine does not report \w+(?= of )")
_NUMBER = re.compile(r"\b(?:0x[0-9a-f]+|\d+)\b")


class Clue(NamedTuple):
    kind: Literal["reason", "error", "refusal", "rule", "card", "case"]
    what: str


class Cause(NamedTuple):
    clue: Clue
    games: list[Result]

    @property
    def title(self) -> str:
        kind, what = self.clue
        return {
            "reason": what,
            "error": f"Error: {self.games[0].message}",
            "refusal": f"The engine refuses with: {what}",
            "rule": f"Rule {what}",
            "card": f"A step with {what} fails, which shows no cited rule to be broken",
            "case": f"{what} fails, which shows no cited rule to be broken",
        }[kind]


def failed(run: Results) -> list[Result]:
    return [game for game in run.results if game.verdict in ("fail", "error") and not game.contested]


def causes_of(games: Iterable[Result], stories: Mapping[str, CaseStory]) -> list[Cause]:
    """Each game goes under that one of its clues which the most games share. The largest group is first."""
    clued = [(game, list(dict.fromkeys(_clues(game, stories.get(game.case))))) for game in games]
    shared = Counter(clue for _, clues in clued for clue in clues)
    groups: dict[Clue, list[Result]] = {}
    for game, clues in clued:
        groups.setdefault(max(clues, key=shared.__getitem__), []).append(game)
    return sorted((Cause(*group) for group in groups.items()), key=lambda one: (-len(one.games), one.clue))


def _clues(game: Result, story: CaseStory | None) -> Iterator[Clue]:
    """The most telling first."""
    if game.reason and "failure" not in game.changed:
        yield Clue("reason", " ".join(game.reason.split()))
        return
    if game.verdict == "error":
        yield Clue("error", _NUMBER.sub("#", game.message))
        return
    for number in game.broken:
        yield Clue("rule", f"{parent_of(number)} of {game.edition}")
    if not game.broken:
        text = game.step.text if game.step else ""
        named = [card for card in (story.cards if story else ()) if card in text]
        yield Clue("card", min(named, key=text.index)) if named else Clue("case", game.case.partition("/")[0])
    if refusal := _REFUSAL.match(game.message):
        yield Clue("refusal", refusal[1])


def gaps_of(run: Results) -> list[tuple[str, list[Result]]]:
    """The unsupported games by what the engine lacks, commonest first."""
    groups: dict[str, list[Result]] = {}
    for game in run.results:
        if game.verdict == "unsupported" and not game.contested:
            field = _UNREPORTED.match(game.message)
            groups.setdefault(field[0] if field else game.reason or game.message, []).append(game)
    return sorted(groups.items(), key=lambda gap: (-len(gap[1]), gap[0]))
