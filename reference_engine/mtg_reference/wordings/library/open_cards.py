"""Hidden cards that stay open to view: "play with the top card of your library revealed" (401.5, 406.3)."""

from ...model.abilities import Under, Until
from ...model.references import YOU
from ...model.tree import Condition, Instruction, Selector
from ...queries.visibility import InView, KeepsInView
from ...reader.grammar import phrase, vocabulary, wording
from ..lasting import Apply


def _in_view(cards: Selector) -> Instruction:
    return Apply(cards, (Under(InView()),))


def _kept_in_view(whose: Selector, part: str, to_all: bool = True) -> Instruction:
    return Apply(whose, (Under(KeepsInView(part, to_all)),))


vocabulary(
    "kept in view",
    {"the top card of (your | their) (library | libraries)": "top", "(your | their) hand[s]": "hand"},
)
phrase(
    "clause",
    "[<player>] play[s] with <kept in view> revealed",
    lambda who, part: _kept_in_view(who or YOU, part),
)
vocabulary(
    "clause", {"you may look at the top card of your library any time": _kept_in_view(YOU, "top", False)}
)
phrase("clause", "you may look at <bare> [any time]", _in_view)


@wording("whole clause", "you may look at <pronoun> for as long as <condition>")
def _while_exiled(cards: Selector, condition: Condition) -> Instruction:
    return Apply(cards, (Under(InView()),), until=Until(as_long_as=condition))
