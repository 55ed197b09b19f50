"""What `cards check` and `explore` ask of the reference engine, besides playing games.

These are Python calls on its adapter. They are no part of the JSON protocol, and no other engine needs them.
"""

from collections.abc import Sequence
from typing import Literal, Protocol, runtime_checkable

from ._messages import Act, Answer, Start
from ._pending import GameOver, Priority, Question
from ._position import CardFacts
from ._state import ObjectState, State
from ._words import Record

# Engines differ over whether equip, cycling and the like are keywords. Over these they don't.
_KEYWORDS = frozenset(
    {
        *("deathtouch", "defender", "double strike", "fear", "first strike", "flash", "flying", "haste"),
        *("hexproof", "indestructible", "infect", "lifelink", "menace", "reach", "shroud", "trample"),
        "vigilance",
    }
)


def is_compared(keyword: str) -> bool:
    return keyword in _KEYWORDS or keyword.endswith("walk") or keyword.startswith("protection from ")


def is_among_equals(question: Question) -> bool:
    """Whether it asks for the order of triggers that are all one ability's."""
    marks = {(one.source, one.text, one.controller) for one in question.options}
    return question.purpose == "triggers" and len(marks) == 1


def hidden_cards(state: State) -> list[ObjectState]:
    """Those that an ability may show: each library's top card, the hands, and all that is face down."""
    tops = {one.owner: one for one in reversed(state.objects) if one.zone == "library"}
    return [*tops.values(), *(one for one in state.objects if one.zone == "hand" or one.face_down)]


class Understood(Record, frozen=True, kw_only=True):
    """An ability as it was read."""

    face: str
    text: str
    tree: str


class Unread(Record, frozen=True, kw_only=True):
    """Why a card can't be played. `line` is empty if the cause is not in its text."""

    why: str
    line: str = ""
    stopped_at: str = ""


class Decision(Record, frozen=True, kw_only=True):
    question: Question
    request: Act | Answer
    offer_is_settled: bool = True  # false where an engine may rightly offer less, or not ask
    during: State | None = None  # while it was asked, if it offers a token, a copy or the ability of one


class TrialStep(Record, frozen=True, kw_only=True):
    """What one step of a case comes to. An `advance` goes to wherever `after` is."""

    kind: Literal["act", "attack", "block", "resolve", "advance"]
    request: Act | Answer | None = None
    refused: bool = False
    decisions: tuple[Decision, ...] = ()
    after: State
    unsettled: frozenset[str] = frozenset()  # the cards that a shuffle may have left elsewhere
    shuffled: bool = False  # whether any order has been left to chance so far

    @property
    def is_at_rest(self) -> bool:
        """Whether all engines must be in the same state after it, whatever they put on the stack."""
        pending = self.after.pending
        is_calm = isinstance(pending, Priority) and not pending.stack and self.kind not in ("attack", "block")
        return isinstance(pending, GameOver) or (is_calm and not self.refused)


class Trial(Record, frozen=True, kw_only=True):
    """A game that was made up for a card, and how the reference engine played it."""

    about: str  # the text of the ability that it was made for; empty if the card is just cast
    rule: str  # the one that governs the kind of ability that it is about, as numbered in 2026-04
    start: Start
    before: State
    steps: tuple[TrialStep, ...]
    plays: frozenset[str]  # the abilities that made a difference in it, by their text
    about_sight: bool = False  # who may see the hidden cards is compared too


class Trials(Record, frozen=True, kw_only=True):
    abilities: tuple[str, ...]  # all that the card has, whether a game could be found for them or not
    games: tuple[Trial, ...]


@runtime_checkable
class Examiner(Protocol):
    def read(self, card: CardFacts) -> tuple[Understood, ...] | Unread: ...

    def devise(
        self,
        card: CardFacts,
        props: Sequence[CardFacts],
        edition: str,
        seed: int,
        named: Sequence[CardFacts] = (),
    ) -> Trials:
        """Games in which each part of a card matters, among `props`, plainest first, and those it names."""
