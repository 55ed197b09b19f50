"""What a player can do, and how a player answers a question."""

from typing import Annotated

from msgspec import Meta

from ._takes import WayToPay
from ._words import Color, Id, Record


class _Tagged(Record, frozen=True, kw_only=True, tag_field="kind"):
    pass


class PayMana(_Tagged, frozen=True, kw_only=True, tag="mana"):
    """Activate this permanent's mana ability while paying."""

    source: Id
    mana: Annotated[str | None, Meta(description="What to make, if it has a choice: `R`.")] = None


class PayLife(_Tagged, frozen=True, kw_only=True, tag="life"):
    """Pay Phyrexian mana symbols with life, 2 for each."""

    amount: int


class PayConvoke(_Tagged, frozen=True, kw_only=True, tag="convoke"):
    """Tap this creature in place of one mana."""

    creature: Id


class PayWith(_Tagged, frozen=True, kw_only=True, tag="with"):
    """Use this object in place of one mana, as the keyword says: exile it for delve, or else tap it."""

    keyword: WayToPay
    object: Id


class PayPool(_Tagged, frozen=True, kw_only=True, tag="pool"):
    """Of the mana that is already in the pool, spend exactly this. The rest stays there."""

    mana: Annotated[str, Meta(description="In any order: `RG`.")]


Payment = PayMana | PayLife | PayConvoke | PayWith | PayPool
_Pay = Annotated[
    tuple[Payment, ...] | None,
    Meta(
        description="Exactly what pays, besides the mana pool; empty for the pool alone. Null lets the "
        "engine pay from the pool and then from untapped lands. Other costs come as questions."
    ),
]
_Targets = Annotated[
    tuple[Id, ...], Meta(description="In the order of the text, without those that another player picks.")
]
_Modes = Annotated[tuple[int, ...], Meta(description="Counted from 1.")]
_Divide = Annotated[tuple[int, ...], Meta(description="What each target gets, if it is divided.")]
_Face = Annotated[
    str | None, Meta(description="The name of the half, Adventure, door or face. Null is the first.")
]
_Ability = Annotated[
    str | None,
    Meta(description="Which one, of several: a loyalty cost (`+2`, `-7`) or words of its text, any case."),
]


class Pass(_Tagged, frozen=True, kw_only=True, tag="pass"):
    """Pass priority; for the whole team, if a team has it."""


class Concede(_Tagged, frozen=True, kw_only=True, tag="concede"):
    """Leave the game at once, whoever has priority or is being asked."""


class Play(_Tagged, frozen=True, kw_only=True, tag="play"):
    """Play a land."""

    card: Id
    face: _Face = None


class Cast(_Tagged, frozen=True, kw_only=True, tag="cast"):
    """Cast a spell, whole. It stays on the stack."""

    card: Id
    targets: _Targets = ()
    x: int | None = None
    modes: _Modes = ()
    divide: _Divide = ()
    using: Annotated[str | None, Meta(description="The keyword of another way to cast it: `morph`.")] = None
    pay: _Pay = None
    face: _Face = None


class Activate(_Tagged, frozen=True, kw_only=True, tag="activate"):
    """Activate an ability that is not a mana ability."""

    source: Id
    ability: _Ability = None
    targets: _Targets = ()
    x: int | None = None
    modes: _Modes = ()
    pay: _Pay = None
    divide: _Divide = ()


class TapForMana(_Tagged, frozen=True, kw_only=True, tag="tap_for_mana"):
    """Activate a mana ability."""

    source: Id
    mana: Annotated[str | None, Meta(description="What to make: `R`. Refused if it can't make that.")] = None
    ability: _Ability = None
    pay: _Pay = None


class Special(_Tagged, frozen=True, kw_only=True, tag="special"):
    """Take this card's special action, such as turning it face up, suspending it or unlocking a door."""

    card: Id
    pay: _Pay = None
    using: Annotated[str | None, Meta(description="The keyword that gives the action: `suspend`.")] = None
    face: _Face = None
    x: int | None = None


Action = Pass | Concede | Play | Cast | Activate | TapForMana | Special


class Pick(_Tagged, frozen=True, kw_only=True, tag="pick"):
    """Answers `pick`, `first`, `pile`, `random` and `order` with the ids of options; for `order`, all."""

    ids: tuple[Id, ...]


class Accept(_Tagged, frozen=True, kw_only=True, tag="accept"):
    """Answers `accept` and `mulligan`; false also declines `play`.

    A cost that is accepted is paid from the pool and then lands. If it can't be, the answer is refused.
    """

    yes: bool
    pay: _Pay = None


class ChooseModes(_Tagged, frozen=True, kw_only=True, tag="modes"):
    """Answers `mode`."""

    modes: _Modes


class ChooseColor(_Tagged, frozen=True, kw_only=True, tag="color"):
    """Answers `color`."""

    color: Color


class ChooseNumber(_Tagged, frozen=True, kw_only=True, tag="number"):
    """Answers `number` and `die`."""

    number: int


class ChooseName(_Tagged, frozen=True, kw_only=True, tag="name"):
    """Answers `name` with a card name, a subtype or some other word, and `coin` with an option's id."""

    name: str


class Split(_Tagged, frozen=True, kw_only=True, tag="piles"):
    """Answers `piles`."""

    piles: tuple[tuple[Id, ...], ...]


class Assign(_Tagged, frozen=True, kw_only=True, tag="assign"):
    """Answers `assign` with an amount for each option; one that is left out gets nothing."""

    amounts: dict[str, int]


class Declare(_Tagged, frozen=True, kw_only=True, tag="declare"):
    """Answers `attackers` with (attacker, defender) pairs and `blockers` with (blocker, attacker) pairs."""

    pairs: tuple[tuple[Id, Id], ...]
    pay: _Pay = None


Choice = Pick | Accept | ChooseModes | ChooseColor | ChooseNumber | ChooseName | Split | Assign | Declare
