"""The kinds of ability, and the parts that they are built from."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import TYPE_CHECKING, Any, Literal, final

from msgspec import Struct

from mtgconform.protocol import Zone

if TYPE_CHECKING:
    from .context import Context, Effect
    from .events import Event, Proposed
    from .objects import Entity, GameObject, Player

Instruction = Callable[["Context"], Awaitable[object]]
Selector = Callable[["Context"], Sequence["Entity"]]
Test = Callable[["Context"], bool]
Amount = int | Callable[["Context"], int]


@dataclass(frozen=True, slots=True)
class Filter:
    """A description that a player or an object fits or doesn't. Combine them with `&`, `|` and `~`."""

    fits: Callable[[Context, Entity], bool]

    def __and__(self, other: Filter) -> Filter:
        return Filter(lambda ctx, entity: self.fits(ctx, entity) and other.fits(ctx, entity))

    def __or__(self, other: Filter) -> Filter:
        return Filter(lambda ctx, entity: self.fits(ctx, entity) or other.fits(ctx, entity))

    def __invert__(self) -> Filter:
        return Filter(lambda ctx, entity: not self.fits(ctx, entity))


class Target(Struct, frozen=True):
    """One use of the word "target"."""

    filter: Filter
    least: int = 1
    most: int | None = 1
    another: bool = False
    picked_by_opponent: bool = False
    divides: Amount | None = None


class Mode(Struct, frozen=True):
    instructions: tuple[Instruction, ...]
    targets: tuple[Target, ...] = ()


class Cost(Struct, frozen=True):
    """A part of a cost other than mana."""

    payable: Test
    pay: Instruction
    uses_x: bool = False


class Price(Struct, frozen=True):
    """A whole cost."""

    mana: str = ""
    others: tuple[Cost, ...] = ()


class Ability(Struct, frozen=True, kw_only=True):
    """Abilities are looked up by their exact type, so each kind is final."""

    text: str = ""
    zone: Zone = "battlefield"  # where it works (113.6)
    words: tuple[tuple[str, str], ...] = ()  # text changes, oldest first (612.1)


class Resolving(Ability, frozen=True, kw_only=True):
    """An ability that goes on the stack, or a spell's own instructions."""

    modes: tuple[Mode, ...]
    choose: int = 1
    opponent_chooses: bool = False


@final
class Spell(Resolving, frozen=True, kw_only=True):
    additional_costs: tuple[Cost, ...] = ()


@final
class Activated(Resolving, frozen=True, kw_only=True):
    price: Price
    loyalty: int | None = None
    as_a_sorcery: bool = False
    any_player: bool = False


@final
class ManaAbility(Ability, frozen=True, kw_only=True):
    makes: tuple[str, ...]  # a choice, each such as "G" or "GG"
    costs: tuple[Cost, ...]
    then: tuple[Instruction, ...] = ()


class Condition(Struct, frozen=True):
    """What makes an ability trigger: an event, or without one a state of the game (603.8)."""

    event: type[Event] | None
    holds: Callable[[Context, Any], bool]
    parts: Callable[[Any], Iterable[Entity]] = lambda event: ()  # those that it mentions (801.7)
    looks_back: bool = False


@final
class Triggered(Resolving, frozen=True, kw_only=True):
    condition: Condition
    provided: Test | None = None  # an intervening "if" (603.4)


class Layer(IntEnum):
    CONTROL = auto()
    TEXT = auto()
    TYPE = auto()
    COLOR = auto()
    ABILITY = auto()
    SET_SIZE = auto()
    MODIFY_SIZE = auto()


class Change(Struct, frozen=True):
    layer: Layer
    apply: Callable[[Context, GameObject], None]


@final
class Static(Ability, frozen=True, kw_only=True):
    """Changes objects through the layers."""

    affects: Selector
    changes: tuple[Change, ...]
    gift_to: Player | None = None  # if it is control given by something that resolved


class Exemption(Enum):
    """A way in which an effect changes the rules for a player or an object (613.11)."""

    EXTRA_LAND = auto()
    MAY_PLAY = auto()
    ANY_COLOR_PAYS = auto()
    AS_THOUGH_FLASH = auto()
    ONLY_AS_A_SORCERY = auto()
    CANNOT_ATTACK = auto()
    CANNOT_BLOCK = auto()
    CANNOT_ACTIVATE = auto()
    DOES_NOT_UNTAP = auto()
    CANNOT_LOSE = auto()
    CANNOT_WIN = auto()
    HEXPROOF = auto()
    CONTROLLED_WHILE_SEARCHING = auto()


@final
class RuleChange(Ability, frozen=True, kw_only=True):
    exemption: Exemption
    subject: Filter


class Tier(IntEnum):
    """Which replacement effects must be applied before which (616.1a-e)."""

    SELF = auto()
    CONTROL = auto()
    COPY = auto()
    OTHER = auto()


Ends = Literal["source", "recipient", "both"]


@final
class Replacement(Ability, frozen=True, kw_only=True):
    """A replacement or prevention effect. It gets all that happens to one player or object at once."""

    event: type[Proposed]
    applies: Callable[[Context, Any], bool]
    replace: Callable[[Effect[Replacement], list[Any]], Awaitable[Sequence[Proposed]]]
    tier: Tier = Tier.OTHER
    itself: bool = False  # about its own object moving or turning, so it works from any zone
    once: bool = False
    prevents: bool = False
    names: Ends = "both"  # which ends of damage its text speaks of (801.13b)


@final
class Enchant(Ability, frozen=True, kw_only=True):
    filter: Filter


@final
class OtherWayToCast(Ability, frozen=True, kw_only=True):
    name: Literal["flashback", "morph"]
    price: Price
    afterwards: Replacement | None = None  # for a spell cast this way


@final
class CostReduction(Ability, frozen=True, kw_only=True):
    amount: Amount


@final
class Privilege(Ability, frozen=True, kw_only=True):
    """Lets a card be used at a time when others can't be."""

    to: Literal["cast while searching", "begin on the battlefield", "redraw"]


@final
class Lacking(Ability, frozen=True, kw_only=True):
    """Stands for a part of a card that the engine can't play."""

    feature: str
