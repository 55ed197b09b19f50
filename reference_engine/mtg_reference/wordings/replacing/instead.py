"""The sentence "If [this] would happen, [that] instead".

| Category | Is | Add to it for |
|---|---|---|
| `would do` | A `Party` without its subject: "draw a card" | An event that can be replaced |
| `would` | A whole one: "damage would be dealt to you" | One with another shape |
| `alteration` | An `Alteration`: "exile it" | An event that still happens, but differently |

Any other instruction simply takes the event's place.
"""

from msgspec.structs import replace

from ...events.drawing import DrawSeveral
from ...model.abilities import END_OF_TURN, ON_BATTLEFIELD, Until
from ...model.context import Context
from ...model.events import (
    BeginStep,
    BeginTurn,
    Damage,
    Destroy,
    Draw,
    GainLife,
    Lose,
    LoseLife,
    Untap,
)
from ...model.tree import Condition, Instruction, walk
from ...reader.grammar import include, phrase, vocabulary
from ..flow import By, May, Steps
from ..pronouns import Pronoun, Subject
from ..standing import standing
from ..when import Party
from .awaiting_events import Await, Outcome, Replacing


class DoNothing(Instruction, frozen=True):
    """What a skipped event is replaced with (614.10)."""

    async def do(self, ctx: Context) -> None:
        return None


#: The events that any instruction can take the place of. The others can only be altered.
_DISPENSABLE = (BeginStep, BeginTurn, Damage, Destroy, Draw, DrawSeveral, GainLife, Lose, LoseLife, Untap)


_SOURCE_AGAIN = {Subject(Pronoun(noun)) for noun in ("", "source", "creature", "spell")}


def awaiting(
    would: Party,
    outcome: Outcome,
    until: Until | None = None,
    provided: Condition | None = None,
    once: bool = False,
) -> Await | None:
    alteration = outcome.alteration
    if not set(would.watches()) <= set(alteration.alters if alteration else _DISPENSABLE):
        return None
    if would.watches() == (Damage,) and not alteration and _SOURCE_AGAIN & set(walk(outcome.then)):
        return None  # "it deals ... instead" is still the same damage
    ability = Replacing(would, provided, *outcome, once=once, zones=would.works_in() or ON_BATTLEFIELD)
    return Await(ability, until=until)


def _in_its_place(instruction: Instruction) -> Outcome | None:
    """With "may", it is the replacement that is optional."""
    if isinstance(instruction, May):
        return Outcome(None, instruction.body, True)
    first = instruction.body if isinstance(instruction, By) else instruction
    return None if isinstance(first, May) else Outcome(None, instruction)


phrase("would", "<one> would <would do>", lambda who, what: replace(what, who=who))
phrase("outcome", "(instead <qualified> | <qualified> instead)", lambda one, two: _in_its_place(one or two))
phrase("outcome", "you may instead <clauses>", lambda instruction: Outcome(None, instruction, True))
phrase(
    "outcome",
    "[<(you may)>] <alteration> instead",
    lambda may, alteration: Outcome(alteration, None, bool(may)),
)
phrase("outcome", "instead <alteration>", Outcome)
phrase("and then", "(, | [,] and | , then) <clauses>", lambda more: more)
phrase(
    "outcome",
    "(instead <alteration> <and then> | <alteration> <and then> instead)",
    lambda one, more, two, rest: Outcome(one or two, more or rest),
)
phrase("outcome", "<alteration> instead <and then>", Outcome)
vocabulary("action", {"skip that (draw | step | turn)": DoNothing()})

phrase("while it would", "while <condition>", lambda condition: condition)
include("while it would", "time")
phrase(
    "replacement",
    "if <would> [<duration>] [<while it would>] , <outcome>",
    lambda would, until, provided, outcome: awaiting(would, outcome, until, provided),
)
phrase(
    "replacement",
    "the next time <would> this turn , <outcome>",
    lambda would, outcome: awaiting(would, outcome, END_OF_TURN, once=True),
)
include("statement", "replacement")
phrase(
    "standing",
    "[<while> ,] <replacement> [, where x is <amount>] . [<effect>]",
    lambda before, what, x, more: standing(before, what.followed_by(more) if more else what, None, x),
)
phrase(
    "statement",
    "<clauses> [,] and <replacement>",
    lambda first, then: Steps((first, then)) if then.until else None,
)
