"""Putting verbs together into sentences, and sentences into an effect.

| Category | Is | Add to it for |
|---|---|---|
| `action` | An instruction in the imperative, done by `ctx.actor`: "draw a card" | What a player does |
| `deed` | A plural verb phrase, whose subject is `SUBJECT`: "deal 2 damage to ..." | What an object does |
| `clause` | An instruction with a subject of its own | Anything else |
| `sentence` | With its full stop. An `Amendment` alters the sentence before it | |
| `effect` | One or more sentences | |

"Draws" and "deals" are derived. So are subjects, "may", "for each", "equal to" (which fill in a field called
`amount`), durations, conditions and "where X is".
"""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from ..model.abilities import Price, Under, Until
from ..model.references import ACTOR, YOU
from ..model.tree import Amount, Condition, Instruction, Layer, Node, Selector, rewritten, walk
from ..procedures.attacking import CantAttack, StaysUntapped
from ..procedures.blocking import CantBeBlocked, CantBlock
from ..reader.grammar import include, phrase, vocabulary, wording
from .amounts import UNSAID, times
from .conditions import Not, at_present
from .flow import By, Did, If, May, Pay, Unless, Where, in_order
from .for_each import ForEach
from .lasting import Apply, Lasting, Later
from .pronouns import SUBJECT, Subject
from .words import third_person

_I = TypeVar("_I", bound=Instruction)


class Amendment(Node, frozen=True):
    def amend(self, previous: Instruction) -> Instruction | None:
        """The previous sentence as this one alters it, both unbound. None if it makes no sense there."""
        raise NotImplementedError

    def reaches_back(self) -> int:
        """How many sentences before it the one that it alters stands."""
        return 1


def altered(
    instruction: Instruction, kind: type[_I], alter: Callable[[_I], Instruction]
) -> Instruction | None:
    """With each instruction of that kind in it altered. None if there is none."""
    if not any(isinstance(one, kind) for one in walk(instruction)):
        return None
    return rewritten(instruction, lambda one: alter(one) if isinstance(one, kind) else None)


class _Piece(NamedTuple):
    form: Literal["do", "does", "deed", "clause"]
    instruction: Instruction
    subject: Selector | None = None
    may: bool = False
    after_then: bool = False


def _completed(
    instruction: Instruction,
    equal_to: Amount | None,
    until: Until | None,
    each: Amount | None,
    until_last: Until | None,
) -> Instruction | None:
    if equal_to:
        if UNSAID not in walk(instruction):
            return None
        instruction = rewritten(instruction, lambda one: equal_to if one == UNSAID else None)
    if until or until_last:
        if not isinstance(instruction, Lasting) or instruction.until or (until and until_last):
            return None
        instruction = replace(instruction, until=until or until_last)
    return scaled_by(instruction, each) if each else instruction


def scaled_by(part: Any, each: Amount) -> Any:
    if isinstance(part, Apply):
        last = scaled_by(part.changes[-1], each)
        return last and replace(part, changes=(*part.changes[:-1], last))
    if hasattr(part, "scaled"):
        return part.scaled(each)
    return (
        replace(part, amount=times(part.amount, each))
        if isinstance(getattr(part, "amount", None), Amount)
        else None
    )


third_person("action, of one", "action")
third_person("deed, of one", "deed")
include("any deed", "deed", "deed, of one")
for _whole, _verb in (
    ("do", "action"),
    ("does", "action, of one"),
    ("did", "any deed"),
    ("whole clause", "clause"),
):
    phrase(_whole, f"<{_verb}> [equal to <amount>] [<duration>] [for each <each> [<duration>]]", _completed)
phrase("piece", "[<player> [each]] [<(may)>] <do>", lambda who, may, do: _Piece("do", do, who, bool(may)))
phrase("piece", "[<player>] <does>", lambda who, does: _Piece("does", does, who))
phrase("piece", "[<definite> [each | also]] <did>", lambda what, did: _Piece("deed", did, what))
phrase("piece", "<whole clause>", lambda clause: _Piece("clause", clause))
phrase(
    "further piece",
    "(, | [,] and | [,] [and] <(then)>) <piece>",
    lambda then, piece: piece._replace(after_then=bool(then)),
)
phrase("action", "have <player> <do>", By)
phrase("action", "have <definite> <did>", lambda what, did: with_subject(did, what))


def with_subject(deed: Instruction, subject: Selector) -> Instruction:
    """The first place for the subject gets it; binding fills in the others."""
    given = iter([Subject(subject)])
    return rewritten(deed, lambda one: next(given, SUBJECT) if one == SUBJECT else None)


def _runs(pieces: Sequence[_Piece]) -> list[list[_Piece]] | None:
    """Each run of verbs that share a subject."""
    runs: list[list[_Piece]] = []
    for piece in pieces:
        head, last = (runs[-1][0], runs[-1][-1]) if runs else (None, None)
        if head and last and not piece.subject and piece.form != "clause":
            has_player = head.subject is not None and head.form != "deed"
            goes_on = {
                "do": last.form == "do" or (piece.may and has_player),
                "does": has_player,
                "deed": head.subject is not None,
            }
            if goes_on[piece.form]:
                runs[-1].append(piece)
                continue
        if not piece.subject and (piece.form in ("does", "deed") or piece.may):
            return None
        runs.append([piece])
    return runs


def _deeds(run: list[_Piece], subject: Selector) -> list[Instruction]:
    """ "Gets +1/+1 and gains flying until end of turn" is one effect."""
    deeds: list[Instruction] = []
    for deed in (piece.instruction for piece in run):
        last = deeds[-1] if deeds else None
        if isinstance(deed, Apply) and isinstance(last, Apply) and last.until in (None, deed.until):
            deeds[-1] = replace(deed, changes=last.changes + deed.changes)
        elif isinstance(deed, Lasting) and isinstance(last, Lasting) and not last.until:
            deeds[-1:] = [replace(last, until=deed.until), deed]
        else:
            deeds.append(deed)
    return [with_subject(deeds[0], subject), *deeds[1:]]


def _as_one_cost(offered: Sequence[Instruction]) -> Pay | None:
    """ "You may pay {1} and sacrifice an artifact" is paid in full or not at all (118.3)."""
    mana = [one.price for one in offered if isinstance(one, Pay) and one == Pay(one.price)]
    others = tuple(one for one in offered if not isinstance(one, Pay))
    is_cost = len(mana) == 1 and len(others) == len(offered) - 1 and all(one.payable for one in others)
    return Pay(mana[0] + Price("", others)) if is_cost and others else None


def _sharing_a_duration(steps: list[Instruction]) -> list[Instruction]:
    """In "this gets +2/+1 and that gains haste until end of turn", both do."""
    until = steps[-1].until if isinstance(steps[-1], Lasting) else None
    return [
        replace(one, until=until)
        if isinstance(one, Apply)
        and not one.until
        and all(change.layer in (Layer.ABILITY, Layer.MODIFY_SIZE) for change in one.changes)
        else one
        for one in steps
    ]


def _actions(run: list[_Piece]) -> list[Instruction]:
    """ "May" covers the imperatives that follow it."""
    if not run:
        return []
    size = (
        1 + len(list(takewhile(lambda piece: piece.form == "do" and not piece.may, run[1:])))
        if run[0].may
        else 1
    )
    together = [piece.instruction for piece in run[:size]]
    first = _as_one_cost(together) or in_order(together)
    first = with_subject(first, ACTOR) if run[0].form == "deed" else first
    return [May(first) if run[0].may else first, *_actions(run[size:])]


def _as_long_as(later: Instruction, step: Instruction) -> Instruction:
    """In "these get +2/+0 and those get +0/+2 until end of turn", the duration is that of both."""
    if isinstance(later, Apply) and isinstance(step, Apply) and not step.until:
        is_alike = step.changes[0].layer in (Layer.MODIFY_SIZE, later.changes[0].layer)
        return replace(step, until=later.until) if is_alike else step
    return step


def _assembled(pieces: Sequence[_Piece]) -> list[Instruction] | None:
    steps: list[Instruction] = []
    for run in _runs(pieces) or ():
        subject = run[0].subject
        if subject and all(piece.form == "deed" for piece in run):
            deeds = _deeds(run, subject)
            steps = [*(_as_long_as(deeds[-1], one) for one in steps), *deeds]
        elif run[0].form == "deed":
            return None
        else:
            steps += [By(subject, in_order(_actions(run)))] if subject and subject != YOU else _actions(run)
    if steps and all(piece.form == "deed" and not piece.after_then for piece in pieces):
        return _sharing_a_duration(steps)
    return steps or None


@wording("pieces", "<piece> <further piece*>")
def _pieces(first: _Piece, rest: tuple[_Piece, ...]) -> tuple[_Piece, ...] | None:
    return (first, *rest) if _runs([first, *rest]) else None


phrase("clauses", "<pieces>", lambda pieces: (steps := _assembled(pieces)) and in_order(steps))


class Proviso(NamedTuple):
    condition: Condition | None = None
    payer: Selector = YOU
    cost: Pay = Pay(Price())

    def on(self, body: Instruction) -> Instruction:
        if isinstance(body, By):  # "each opponent loses 2 life unless they ..." is about each of them
            return replace(body, body=self.on(body.body))
        if self.condition and isinstance(body, Apply) and body.changes == (Under(StaysUntapped()),):
            limited = StaysUntapped(only_while=at_present(self.condition))  # it is asked as they attack
            return replace(body, changes=(Under(limited),))
        return (
            If(self.condition, body, first="then") if self.condition else Unless(body, self.payer, self.cost)
        )


def _as_price(action: Instruction) -> Pay | None:
    return action if isinstance(action, Pay) else Pay(Price("", (action,))) if action.payable else None


phrase("proviso", "if <condition>", Proviso)
phrase("proviso", "unless <condition>", lambda condition: Proviso(Not(condition)))
phrase(
    "proviso",
    "unless <player> (<do> | <does>)",
    lambda who, do, does: (price := _as_price(do or does)) and Proviso(None, who, price),
)
include("qualified", "clauses")


@wording("qualified", "<pieces> <proviso>")
def _with_proviso(pieces: tuple[_Piece, ...], proviso: Proviso) -> Instruction | None:
    """It covers what follows the last "then"."""
    steps = _assembled(pieces)
    if not proviso.condition and any(
        isinstance(one, CantAttack | CantBlock | CantBeBlocked) for one in walk(tuple(steps or ()))
    ):
        return None  # that is a cost to attack or block, and is not paid now
    if not steps or any(piece.subject for piece in pieces[1:] if not piece.after_then):
        return None
    if not any(piece.after_then for piece in pieces) or (len(steps) == 1 and isinstance(steps[0], May)):
        return proviso.on(in_order(steps))
    return (
        in_order([*steps[:-1], proviso.on(steps[-1])]) if pieces[-1].after_then and len(steps) > 1 else None
    )


def _lasting(until: Until, body: Instruction) -> Instruction | None:
    return altered(body, Lasting, lambda one: replace(one, until=one.until or until))


include("statement", "qualified")
phrase("statement", "<duration> , <statement>", _lasting)
phrase("statement", "if <condition> , <statement>", If)
phrase("statement", "for each <each noun> , <statement>", ForEach)
vocabulary(
    "whether done",
    {
        "(you | they) do": True,
        "(that | the) player does": True,
        "(you | they) (don't | can't)": False,
        "(that | the) player (doesn't | can't)": False,
    },
)
phrase(
    "statement", "if <whether done> , <statement>", lambda done, then: If(Did() if done else Not(Did()), then)
)
phrase(
    "sentence", "[then] <statement> [, where x is <amount>] .", lambda body, x: Where(body, x) if x else body
)
phrase("sentence", "when (you | they) do , <body>", lambda body: If(Did(), Later(None, body)))
