"""Taking from a case all that the difference does not need."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from msgspec.structs import replace

from .._play.outcome import Outcome
from .drafts import Draft, Step
from .expecting import Fact
from .listing import Node

_MOST_GAMES = 40  # on the other engine
_MOST_FACTS = 3
_ZONES = ("library", "exile", "graveyard", "hand", "battlefield")


class Shrinker:
    """A smaller case is taken if the reference engine passes it, and the other fails it in the same way."""

    def __init__(self, passes: Callable[[Draft], bool], fails: Callable[[Draft], Outcome | None]) -> None:
        self._passes, self._fails = passes, fails
        self._games = 0

    def shrink(self, draft: Draft, outcome: Outcome) -> tuple[Draft, Outcome]:
        self._draft, self._outcome = draft, outcome
        self._try(replace(draft, steps=_up_to_the_failure(draft.steps, outcome)))
        self._try(self._with_steps(lambda step: not isinstance(step, list) and not step.get("refused")))
        for smaller in (_fewer_facts, _fewer_steps, _fewer_details, _fewer_cards, _fewer_steps):
            self._reduce(smaller)
        return self._draft, self._outcome

    def _with_steps(self, wanted: Callable[[Step], bool]) -> Draft:
        """Of those before the failure."""
        failed = self._outcome.step.number - 1 if self._outcome.step else 0
        steps = self._draft.steps
        return replace(self._draft, steps=[*filter(wanted, steps[:failed]), *steps[failed:]])

    def _reduce(self, smaller: Callable[[Draft], Iterator[Draft]]) -> None:
        """First all that the reference engine can do without, at once; or else one thing at a time."""
        if not self._try(_smallest(self._draft, smaller, self._passes)):
            _smallest(self._draft, smaller, self._try)

    def _try(self, draft: Draft) -> bool:
        if draft == self._draft:
            return True
        if self._games == _MOST_GAMES or not self._passes(draft):
            return False
        self._games += 1
        outcome = self._fails(draft)
        if outcome is None or not _is_like(outcome, self._outcome):
            return False
        self._draft, self._outcome = draft, outcome
        return True


def _smallest(
    draft: Draft, smaller: Callable[[Draft], Iterator[Draft]], will_do: Callable[[Draft], bool]
) -> Draft:
    tried = 0
    while (other := next(islice(smaller(draft), tried, None), None)) is not None:
        if will_do(other):
            draft = other
        else:
            tried += 1
    return draft


def _is_like(one: Outcome, other: Outcome) -> bool:
    if one.mismatches and other.mismatches:
        return bool({each.subject for each in one.mismatches} & {each.subject for each in other.mismatches})
    return one.message.split()[:5] == other.message.split()[:5]


def _up_to_the_failure(steps: list[Step], outcome: Outcome) -> list[Step]:
    """A case must check something, so an action that fails is followed as far as the next expectation."""
    failed = outcome.step.number - 1 if outcome.step else 0
    step = steps[failed]
    if isinstance(step, list):
        subjects = [one.subject for one in outcome.mismatches]
        return [
            *steps[:failed],
            [fact for fact in step if any(_is_about(fact, one) for one in subjects)] or step,
        ]
    for end, later in enumerate(steps[failed:], failed):
        if isinstance(later, list):
            return [*steps[:end], sorted(later, key=lambda fact: not fact.is_new)[:_MOST_FACTS]]
        if later.get("refused"):
            return steps[: end + 1]
    return steps


def _is_about(fact: Fact, subject: str) -> bool:
    if fact.section == "count":
        return subject.startswith("the number of")
    name = re.sub(r"^\w+'s |-\d+$", "", fact.holder).replace("-", " ").lower()
    return fact.field in subject and name[:4] in subject.replace("-", " ").lower()


def _fewer_facts(draft: Draft) -> Iterator[Draft]:
    """A count of a zone goes before what is said of a card."""
    *earlier, last = draft.steps
    if isinstance(last, list) and len(last) > 1:
        for place in reversed(range(len(last))):
            yield replace(draft, steps=[*earlier, [*last[:place], *last[place + 1 :]]])


def _fewer_steps(draft: Draft) -> Iterator[Draft]:
    steps = draft.steps
    for size in (2, 1):
        for place in range(len(steps) - size):
            yield replace(draft, steps=[*steps[:place], *steps[place + size :]])


def _fewer_details(draft: Draft) -> Iterator[Draft]:
    for place, step in enumerate(draft.steps):
        for at, choice in enumerate(step.get("choices", ()) if isinstance(step, dict) else ()):
            if "offered" in choice:
                assert isinstance(step, dict)
                choices = [*step["choices"][:at], _without(choice, "offered"), *step["choices"][at + 1 :]]
                yield replace(
                    draft,
                    steps=[*draft.steps[:place], step | {"choices": choices}, *draft.steps[place + 1 :]],
                )


def _fewer_cards(draft: Draft) -> Iterator[Draft]:
    players = draft.players
    if len(players) > 2:
        yield replace(draft, players=players[:2])
    for place, seat in enumerate(players):
        for fewer in _emptier(seat):
            yield replace(draft, players=[*players[:place], fewer, *players[place + 1 :]])


def _emptier(seat: Node) -> Iterator[Node]:
    for key, value in seat.items():
        if key in _ZONES and len(value) > 1:
            yield from (seat | {key: [*value[:at], *value[at + 1 :]]} for at in range(len(value)))
        elif key != "name":
            yield _without(seat, key)


def _without(node: Node, key: str) -> Node:
    return {name: value for name, value in node.items() if name != key}
