"""A game's commentary as lines for a terminal."""

from collections.abc import Iterator
from itertools import groupby

from .._cases.expectations import Expect
from .._cases.model import Case, Game
from .._play.commentary import Commentary, Scene
from .._play.driving.hint import ADD_CHOICE
from .._play.numbering import known_as
from .._play.outcome import Outcome, Table
from .._play.telling.story import ToldStep, tell
from .._rules import Catalogue, sort_key, takes_in
from .._text import one_line
from .terminal_style import Terminal

_INDENT = "    "
_MOST_EVENTS = 40  # in one step; a loop has thousands


class Narration:
    def __init__(self, terminal: Terminal, case: Case, game: Game, catalogue: Catalogue) -> None:
        self._terminal = terminal
        self._case = case
        self._game = game
        self._catalogue = catalogue

    def lines(self, commentary: Commentary) -> Iterator[str]:
        terminal, case, edition = self._terminal, self._case, self._catalogue.edition
        story, outcome = tell(case, self._game), commentary.outcome
        yield from terminal.heading(one_line(self._game.id), f"edition {edition}")
        yield from self._wrap("", case.title)
        for number in case.rules[edition]:
            yield from self._rule("Tests rule ", number)
        if case.contested:
            yield from self._wrap("Contested: ", case.contested)
        yield ""
        yield from self._wrap("", " ".join(story.setting))
        yield from self._table(story.table)
        for scene in commentary.scenes:
            if scene.number:
                yield from self._step(story.steps[scene.number - 1], scene)
            yield from self._rules(scene, commentary.numbering)
            if scene.table:
                yield from self._table(scene.table)
        yield from self._verdict(outcome)

    def _step(self, step: ToldStep, scene: Scene) -> Iterator[str]:
        yield ""
        yield from self._wrap(
            self._terminal.bold(f"{step.number}.".ljust(4)), f"{step.text} (line {step.line})"
        )
        events = [
            event if (times := len(list(run))) == 1 else f"{event} ({times} times)"
            for event, run in groupby(scene.events)
        ]
        if len(events) > _MOST_EVENTS:
            events[_MOST_EVENTS:] = [f"And {len(events) - _MOST_EVENTS} more."]
        # A step's choices are told as they are asked for.
        for line in step.details if isinstance(self._game.steps[step.number - 1], Expect) else events:
            yield from self._wrap(f"{_INDENT}- ", line)
        for change in scene.changes:
            yield from self._wrap(f"{_INDENT}  ", change, dim=True)

    def _rules(self, scene: Scene, numbering: str | None) -> Iterator[str]:
        own: set[str] = set()
        foreign = []
        for reported in sorted(scene.rules, key=sort_key):
            numbers = known_as(self._catalogue, reported, numbering) if numbering else ()
            own.update(numbers)
            if not numbers:
                foreign.append(reported)
        listed = [", ".join(sorted(own, key=sort_key))] if own else []
        if foreign:
            listed.append(f"{', '.join(foreign)} of {numbering}" if numbering else ", ".join(foreign))
        if listed:
            yield from self._wrap(f"{_INDENT}Rules applied: ", "; ".join(listed), dim=True)
        cited = self._case.rules[self._catalogue.edition]
        if tested := [number for number in cited if any(takes_in(number, other) for other in own)]:
            yield from self._wrap(f"{_INDENT}Of those under test: ", ", ".join(tested))

    def _rule(self, lead: str, number: str) -> Iterator[str]:
        gist = self._catalogue.rule(number).gist
        yield from self._wrap(f"{lead}{one_line(number)}: ", gist) if gist else self._wrap(lead, number)

    def _table(self, table: Table) -> Iterator[str]:
        lead = f"{_INDENT}{self._terminal.dim('|')} "
        yield from self._wrap(lead, table.moment)
        if table.stack:
            yield from self._wrap(f"{lead}stack, top first: ", ", ".join(table.stack))
        for seat in table.seats:
            yield from self._wrap(lead, f"{seat.name}: {seat.summary}".removesuffix(": "))
            for zone, things in seat.zones.items():
                yield from self._wrap(f"{lead}  {zone}: ", ", ".join(things))

    def _verdict(self, outcome: Outcome) -> Iterator[str]:
        if outcome.table:
            yield from self._table(outcome.table)
        yield ""
        mark = f"{self._terminal.mark(outcome.verdict)}  "
        if outcome.verdict == "pass":
            yield from self._wrap(mark, "Everything went as the case says.")
            return
        step = outcome.step
        yield mark + one_line(
            f"at step {step.number}, {self._case.path}:{step.line}" if step else "at the start"
        )
        for wrong in outcome.mismatches:
            yield from self._wrap(_INDENT, f"{wrong.subject}: expected {wrong.expected}, got {wrong.actual}")
        if outcome.mismatches:
            return
        why, found, line = outcome.message.rpartition(ADD_CHOICE)
        yield from self._wrap(_INDENT, why + found if found else outcome.message)
        if found:  # never wrapped, so that it can be pasted
            yield ""
            yield f"{_INDENT}choices:"
            yield f"{_INDENT}  {one_line(line)}"
            yield ""
            yield from self._wrap(_INDENT, "That is one legal answer. Put in the one that your ruling needs.")

    def _wrap(self, lead: str, text: str, *, dim: bool = False) -> Iterator[str]:
        return self._terminal.wrap(lead, one_line(text), dim=dim)
