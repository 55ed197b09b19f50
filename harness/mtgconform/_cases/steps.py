"""The steps of a case, and the choices that answer the questions they raise."""

from collections.abc import Iterable, Iterator
from typing import Literal

from ..protocol import Color, WayToPay
from ..protocol import Step as TurnStep
from .expectations import Expect
from .references import Ref, Refs, Several, Value, Word


class PayMana(Value, frozen=True, kw_only=True):
    source: Ref | Several
    mana: str | None = None


class PayLife(Value, frozen=True, kw_only=True):
    amount: int


class PayConvoke(Value, frozen=True, kw_only=True):
    creature: Ref | Several


class PayWith(Value, frozen=True, kw_only=True):
    keyword: WayToPay
    object: Ref | Several


class PayPool(Value, frozen=True, kw_only=True):
    mana: str


Payment = PayMana | PayLife | PayConvoke | PayWith | PayPool


class Cast(Value, frozen=True, kw_only=True):
    card: Ref | Several
    targets: Refs = ()
    x: int | None = None
    modes: tuple[int, ...] = ()
    divide: tuple[int, ...] = ()
    using: str | None = None
    pay: tuple[Payment, ...] | None = None
    face: str | None = None


class Play(Value, frozen=True, kw_only=True):
    card: Ref | Several
    face: str | None = None


class Activate(Value, frozen=True, kw_only=True):
    card: Ref | Several
    ability: str | None = None
    targets: Refs = ()
    x: int | None = None
    modes: tuple[int, ...] = ()
    pay: tuple[Payment, ...] | None = None
    divide: tuple[int, ...] = ()


class TapForMana(Value, frozen=True, kw_only=True):
    card: Ref | Several
    mana: str | None = None
    ability: str | None = None
    pay: tuple[Payment, ...] | None = None


class Special(Value, frozen=True, kw_only=True):
    card: Ref | Several
    pay: tuple[Payment, ...] | None = None
    using: str | None = None
    face: str | None = None
    x: int | None = None


class Concede(Value, frozen=True, kw_only=True):
    player: str  # in a choice, this need not be the player who is being asked


class Pass(Value, frozen=True, kw_only=True):
    pass


class Declare(Value, frozen=True, kw_only=True):
    """`attack`, with (attacker, defender) pairs, or `block`, with (blocker, attacker) pairs."""

    kind: Literal["attackers", "blockers"]
    pairs: tuple[tuple[Ref, Ref], ...]
    pay: tuple[Payment, ...] | None = None


class Pick(Value, frozen=True, kw_only=True):
    picks: Refs


class First(Value, frozen=True, kw_only=True):
    effect: Ref


class Order(Value, frozen=True, kw_only=True):
    items: Refs


class Accept(Value, frozen=True, kw_only=True):
    yes: bool
    pay: tuple[Payment, ...] | None = None


class Mulligan(Value, frozen=True, kw_only=True):
    yes: bool


class ChooseModes(Value, frozen=True, kw_only=True):
    modes: tuple[int, ...]


class ChooseColor(Value, frozen=True, kw_only=True):
    color: Color


class ChooseNumber(Value, frozen=True, kw_only=True):
    number: int


class ChooseName(Value, frozen=True, kw_only=True):
    name: str


class Piles(Value, frozen=True, kw_only=True):
    piles: tuple[Refs, ...]


class Assign(Value, frozen=True, kw_only=True):
    amounts: tuple[tuple[Ref, int], ...]


class Coin(Value, frozen=True, kw_only=True):
    side: Literal["win", "lose", "heads", "tails"]


class Die(Value, frozen=True, kw_only=True):
    number: int


class Random(Value, frozen=True, kw_only=True):
    picks: Refs


Action = Cast | Play | Activate | TapForMana | Special | Concede
Answer = (
    Pick
    | First
    | Order
    | Accept
    | Mulligan
    | ChooseModes
    | ChooseColor
    | ChooseNumber
    | ChooseName
    | Piles
    | Assign
    | Coin
    | Die
    | Random
)


class Choice(Value, frozen=True, kw_only=True):
    """A scripted answer to a question put to `by`, or an action taken inside that question."""

    line: int
    by: str
    decided_by: str  # `by`, unless the case says otherwise
    answer: Answer | Action
    source: Ref | None = None
    offered: tuple[Ref | Several | Word, ...] | None = None
    expect: Expect | None = None
    refused: bool = False
    no_control: str | None = None
    if_asked: bool = False
    text: str | None = None  # words of the question's prompt


class Act(Value, frozen=True, kw_only=True):
    """A step in which one player does something. For `concede` and `pass`, `by` is the player named."""

    line: int
    by: str
    decided_by: str  # `by`, unless the case says otherwise
    action: Action | Pass | Declare
    refused: bool = False
    no_control: str | None = None
    choices: tuple[Choice, ...] = ()


class Resolve(Value, frozen=True, kw_only=True):
    line: int
    what: Literal["top", "all"]
    choices: tuple[Choice, ...] = ()


class Advance(Value, frozen=True, kw_only=True):
    line: int
    step: TurnStep
    turn: str | None = None  # a player's id, `next`, or None for this turn
    choices: tuple[Choice, ...] = ()


Step = Act | Resolve | Advance | Expect


def every_expect(steps: Iterable[Step]) -> Iterator[Expect]:
    """Those inside choices too."""
    for step in steps:
        if isinstance(step, Expect):
            yield step
        else:
            yield from (choice.expect for choice in step.choices if choice.expect)
