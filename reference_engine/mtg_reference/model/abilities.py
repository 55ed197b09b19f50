"""The kinds of ability (113.3), and the parts that they are built from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal, get_args

from msgspec.structs import replace

from mtgconform.protocol import Zone

from ..table import rule
from .tree import Amount, Change, Condition, Filter, Instruction, Layer, Node, Selector, Target, Trigger, walk

if TYPE_CHECKING:
    from ..reader.scope import Scope
    from .context import Context, Effect
    from .events import Proposed
    from .objects import Entity, GameObject, Player

ON_BATTLEFIELD = frozenset({"battlefield"})
ON_STACK = frozenset({"stack"})
IN_HAND = frozenset({"hand"})
IN_GRAVEYARD = frozenset({"graveyard"})
IN_EXILE = frozenset({"exile"})
ANYWHERE: frozenset[str] = frozenset(get_args(Zone)) - {"phased-out"}


class Price(Node, frozen=True):
    """A whole cost: mana symbols, and instructions that must be followed in full."""

    mana: str = ""
    others: tuple[Instruction, ...] = ()

    def bind(self, scope: Scope) -> Node:
        with scope.cost():
            return scope.bind_fields(self)

    def __mul__(self, times: int) -> Price:
        return Price(self.mana * times, self.others * times)

    def __add__(self, other: Price) -> Price:
        return Price(self.mana + other.mana, self.others + other.others)


class Mode(Node, frozen=True):
    instruction: Instruction
    targets: tuple[Target, ...] = ()
    cost: str = ""  # mana that choosing it adds (700.2h)

    def bind(self, scope: Scope) -> Node:
        with scope.mode() as targets:
            instruction = scope.bind(self.instruction)
            scope.check_targets_are_described(instruction)
            return Mode(instruction, tuple(targets), self.cost)


MODE_CHOOSER = -1
"""The key of the result that holds the player who chose the modes."""


class Body(Node, frozen=True):
    """What a spell or ability does: one mode, or a choice among several (700.2)."""

    modes: tuple[Mode, ...]
    least: int = 1
    most: int = 1
    repeats: bool = False
    opponent_chooses: bool = False
    more_if: Condition | None = None  # while it holds, the numbers are `more`
    more: tuple[int, int] = (1, 1)
    weights: tuple[int, ...] = ()  # what each mode counts for against `most`, if not one
    fresh: Literal["", "ever", "this turn"] = ""  # only those that haven't been chosen

    @classmethod
    def of(cls, instruction: Instruction) -> Body:
        return cls((Mode(instruction),))


class Ability(Node, frozen=True, kw_only=True):
    text: str = ""
    zones: frozenset[str] = ON_BATTLEFIELD  # where it works (113.6)
    only_while: Condition | None = None
    lent_by: str = ""  # the id of the object that it was gained from (607.5)

    def working(self) -> Iterator[Ability]:
        """Itself and the abilities that it stands for."""
        yield self


class Keyword(Ability, frozen=True):
    """A keyword ability (702.1): a name, and the abilities that the rules give it."""

    label: tuple[str | Node, ...]  # in pieces, so that a change of text can reach a `Word` in it
    parts: tuple[Ability, ...] = ()

    @property
    def name(self) -> str:
        """Its first piece: "protection", "flashback"."""
        return str(self.label[0]).lower()

    @property
    def names(self) -> tuple[str, ...]:
        """With that of any family that it belongs to: "islandwalk" is a "landwalk"."""
        return (self.name,)

    def bind(self, scope: Scope) -> Node:
        label = scope.bind(self.label)
        text = self.text or "".join(one for one in label if isinstance(one, str))
        text = text[:1].upper() + text[1:]  # the same, whether it is printed or gained
        named = (replace(one, word=self.name) if isinstance(one, Activated) else one for one in self.parts)
        parts = tuple(scope.ability(replace(part, text=part.text or text)) for part in named)
        return replace(self, label=label, parts=parts, text=text)

    def working(self) -> Iterator[Ability]:
        yield self
        for part in self.parts:
            yield from part.working()


class Resolving(Ability, frozen=True):
    """An ability that goes on the stack, or a spell's own instructions."""

    body: Body


class Spell(Resolving, frozen=True):
    pass


class Activated(Resolving, frozen=True):
    """Its `only_while` holds "Activate only ..." (602.5)."""

    price: Price = Price()
    loyalty: Amount | None = None
    any_player: bool = False
    is_mana: bool = False  # 605.1a
    word: str = ""  # the keyword that it is
    cost_change: Modifier | None = None  # its own

    def bind(self, scope: Scope) -> Node:
        limit = scope.aside(self.only_while)
        with scope.cost("{X}" in self.price.mana):
            price, loyalty = scope.bind(self.price), scope.bind(self.loyalty)
        scope.notes["costs"] = {one.key for one in scope.done}
        bound = replace(self, only_while=limit, price=price, loyalty=loyalty, body=scope.bind(self.body))
        return replace(bound, cost_change=scope.bind(self.cost_change))


class Triggered(Resolving, frozen=True):
    trigger: Trigger
    provided: Condition | None = None  # an intervening "if" (603.4)
    once_a_turn: bool = False
    once: bool = False  # for a delayed trigger with no duration (603.7b)
    is_mana: bool = False  # 605.1b

    def bind(self, scope: Scope) -> Node:
        trigger, provided = scope.bind(self.trigger), scope.bind(self.provided)
        bound = replace(self, trigger=trigger, provided=provided, body=scope.bind(self.body))
        return replace(bound, only_while=scope.aside(self.only_while))


class Static(Ability, frozen=True, dict=True):
    """Changes players or objects through the layers. In its changes, `ctx.each` is the one being changed."""

    affects: Selector
    changes: tuple[Change, ...]
    defining: bool = False  # 604.3
    given_at: int = 0  # the timestamp of the effect that gave it, if one did

    def bind(self, scope: Scope) -> Node:
        affects = scope.bind(self.affects)
        limit = scope.aside(self.only_while)
        with scope.each(affects):
            return replace(self, affects=affects, only_while=limit, changes=scope.bind(self.changes))

    @cached_property
    def layers(self) -> frozenset[Layer]:
        return frozenset(change.layer for change in self.changes)

    @cached_property
    def gives_static_abilities(self) -> bool:
        return any(isinstance(one, Static) for one in walk(self.changes))


class Modifier(Ability, frozen=True):
    """Changes a rule for its own object or, inside `Under`, for another object or a player (613.11).

    There is a subclass for each rule that can be changed, beside the code that asks for it.
    """


class Against(Modifier, frozen=True):
    """A modifier that holds against some other objects, or against all."""

    those: Filter | None = None


class Under(Change, frozen=True):
    """The player or object is subject to a modifier, without having it as an ability."""

    layer = Layer.RULES
    reaches_players = True
    modifier: Modifier

    @rule("613.10", "613.11")
    def apply(self, ctx: Context, obj: Entity) -> None:
        obj.modifiers = (*obj.modifiers, (self.modifier, ctx))


class Tier(IntEnum):
    """Which replacement effects must be applied before which (616.1a-e)."""

    SELF = auto()
    CONTROL = auto()
    COPY = auto()
    FACE = auto()
    OTHER = auto()


Ends = Literal["source", "recipient", "both"]


class Replacement(Ability, frozen=True, kw_only=True):
    """A replacement or prevention effect. It gets all that happens to one player or object at once."""

    prevents: ClassVar[bool] = False
    tier: Tier = Tier.OTHER
    itself: bool = False  # about its own object moving or turning, so it works from any zone
    once: bool = False

    def watches(self) -> tuple[type, ...]:
        raise NotImplementedError

    def applies(self, ctx: Context, event: Any) -> bool:
        raise NotImplementedError

    async def replace(self, effect: Effect[Replacement], events: list[Any]) -> Sequence[Proposed]:
        """What the events become."""
        raise NotImplementedError

    def commutes(self) -> bool:
        """Whether it comes to the same in any order with others that say so. Nobody is then asked."""
        return False

    def named_ends(self) -> Ends:
        """Which ends of damage its text speaks of (801.13b)."""
        return "both"


class AsSoonAs(Ability, frozen=True):
    """Done at once when `only_while` holds, without the stack (610.3). As an effect, it then ends."""

    instruction: Instruction


@cache
def standing_kind(kind: type[Ability]) -> type[Ability] | None:
    """Which it is of the kinds that work unasked, for as long as they are there."""
    return next((one for one in (Static, Triggered, Replacement, AsSoonAs) if issubclass(kind, one)), None)


class Enchant(Ability, frozen=True):
    filter: Filter


class Privilege(Ability, frozen=True):
    """Lets a card be used at a time when others can't be."""

    to: Literal["cast while searching", "begin on the battlefield", "redraw"]


class Until(Node, frozen=True):
    """How long an effect lasts: to a point in the game, and only as long as a condition holds (611.2)."""

    point: Literal[
        "end of turn",
        "end of combat",
        "your next turn",
        "your next upkeep",
        "your next end step",
        "the end of your next turn",
        "its next untap",
        "your next untap",
        "the game ends",
    ] = "the game ends"
    as_long_as: Condition | None = None


END_OF_TURN = Until("end of turn")
FOREVER = Until()


class SpecialAbility(Ability, frozen=True):
    """Gives a special action (116.2). `word` is what a case calls it by in `using`."""

    word: str

    def is_open_to(self, player: Player, card: GameObject) -> bool:
        return card.controller is player

    def allows(self, ctx: Context, card: GameObject) -> bool:
        raise NotImplementedError

    async def take(self, ctx: Context, card: GameObject, action: Any) -> None:
        raise NotImplementedError
