"""The kinds of node in an ability tree. Each node is frozen data, with the one method that interprets it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple, replace

if TYPE_CHECKING:
    from ..reader.scope import Scope
    from .context import About, Context, Result
    from .events import Event, Proposed
    from .objects import Entity

_N = TypeVar("_N", bound="Node")


class Word(str):
    """A colour word or a subtype in rules text, which an effect can change (612.2)."""

    __slots__ = ()


class Node(Struct, frozen=True, cache_hash=True):
    """Declare a node's fields in the order of the text, since that is the order in which they are bound."""

    def bind(self, scope: Scope) -> Node:
        """This node with its pronouns and targets settled. Raises UnreadError if they can't be."""
        return scope.bind_fields(self)


class Filter(Node, frozen=True):
    """A description that a player or an object fits or doesn't."""

    def fits(self, ctx: Context, entity: Entity) -> bool:
        raise NotImplementedError

    def places(self) -> frozenset[str] | None:
        """The zones, and "players", in which anything that fits must be. None if it doesn't say."""
        return None

    def nouns(self) -> frozenset[str]:
        """What "that ..." may call something that fits, in lower case."""
        return frozenset()

    def of_permanents(self) -> Filter:
        """The same words, where they follow a noun that means a permanent."""
        return self


class Selector(Node, frozen=True):
    """Players or objects. They ignore range of influence, which is applied to whatever they give."""

    is_pronoun: ClassVar[bool] = False
    is_description: ClassVar[bool] = False

    def select(self, ctx: Context) -> Sequence[Entity]:
        raise NotImplementedError

    async def choose(self, ctx: Context) -> None:
        """Make the choice that `select` then goes by, if the text leaves one."""

    def is_available(self, ctx: Context) -> bool:
        """Whether as many as the text asks for are there."""
        return any(ctx.now(entity).present for entity in self.select(ctx))

    def narrowed(self, description: Filter) -> Selector | None:
        """For a selector that leaves a choice: the same choice, among those that also fit."""
        return None

    def is_plural(self) -> bool:
        return False


class Amount(Node, frozen=True):
    def value(self, ctx: Context) -> int:
        raise NotImplementedError

    def count(self, ctx: Context) -> int:
        """Where a negative number makes no sense, it is zero."""
        return max(0, self.value(ctx))  # 107.1b


class Condition(Node, frozen=True):
    #: Settled as the spell is cast, so that a target under it is needed only if it holds (601.2c).
    announced: ClassVar[bool] = False

    def holds(self, ctx: Context) -> bool:
        raise NotImplementedError

    def compared(self) -> tuple[Amount, Amount] | None:
        """The two numbers that "the difference" is then between."""
        return None


class Instruction(Node, frozen=True, kw_only=True):
    """Something to do. `ctx.actor` does it: the controller, unless the text gives another subject."""

    #: Whether `is_possible` is exact, so that it can be a cost.
    payable: ClassVar[bool] = False
    key: int = 0  # under which later text finds its result

    async def do(self, ctx: Context) -> Result | None:
        """None stands for a result with nothing to say but that it was done."""
        raise NotImplementedError

    async def do_together(self, contexts: Sequence[Context]) -> Sequence[Result | None]:
        """For several players, in turn order (101.4)."""
        return [await self.do(ctx) for ctx in contexts]

    def participle(self) -> str:
        """The word by which later text finds its result: the "sacrificed" creature, "dealt" this way."""
        return ""

    def continued_by(self, step: Instruction) -> Instruction | None:
        """For one that waits: itself with the next step, if that speaks of what has yet to be done."""
        return None

    def added_up(self, count: Amount) -> Instruction | None:
        """For one that comes to one larger event if it is done several times at once: that instruction."""
        return None

    def could_add(self, ctx: Context) -> Sequence[str]:
        """The lots of mana that it could add now, each such as "G" or "CC"."""
        return ()

    def is_possible(self, ctx: Context) -> bool:
        """Whether it could be done in full (118.3, 608.2d)."""
        return True


class Proposing(Instruction, frozen=True):
    """An instruction that comes to events. Where several players do it, all their events happen at once."""

    async def events(self, ctx: Context) -> Sequence[Proposed]:
        raise NotImplementedError

    async def arranged(self, ctx: Context, events: list[Proposed]) -> list[Proposed]:
        """All the events that are to happen at once, in any order that players choose for them."""
        return events


class Trigger(Node, frozen=True):
    """A kind of event, for an ability to trigger on, an effect to replace or a condition to look back at."""

    def watches(self) -> tuple[type[Event], ...]:
        """Nothing, for a state trigger (603.8)."""
        raise NotImplementedError

    def match(self, ctx: Context, event: Any) -> About | None:
        """What the text's pronouns refer to, if this is such an event."""
        raise NotImplementedError

    def looks_back(self, event: Event) -> bool:
        """Whether it goes by the game just before the event (603.10)."""
        return False

    def is_about_the_move(self, event: Any) -> bool:
        """Whether it triggers on that object's entering or dying, and not on a sacrifice or other cause."""
        return False

    def once_for(self, event: Any) -> object:
        """Simultaneous events for which this is the same trigger it once, as with "one or more" (603.2c)."""
        return None

    def controller_at(self, event: Event) -> Entity | None:
        """Who controls the ability, if that goes by the game before the event (603.10d)."""
        return None

    def works_in(self) -> frozenset[str] | None:
        """The zones in which it works, if it can't on the battlefield (113.6k)."""
        return None


class Layer(IntEnum):
    COPY = auto()
    CONTROL = auto()
    TEXT = auto()
    TYPE = auto()
    COLOR = auto()
    ABILITY = auto()
    FORBID_ABILITY = auto()  # 113.11
    DEFINE_SIZE = auto()
    SET_SIZE = auto()
    MODIFY_SIZE = auto()
    SWITCH_SIZE = auto()
    RULES = auto()  # 613.10, 613.11


class Change(Node, frozen=True):
    """What a continuous effect does to one object in one layer."""

    layer: ClassVar[Layer]
    reaches_players: ClassVar[bool] = False

    def defining(self) -> Change | None:
        """The same as part of a characteristic-defining ability, if it can be one (604.3a)."""
        return None

    def apply(self, ctx: Context, obj: Any) -> None:
        raise NotImplementedError


class Variable(Node, frozen=True):
    """A part whose meaning is fixed when an effect that holds it begins: "the chosen color" (608.2h)."""

    def fixed(self, ctx: Context) -> Node:
        raise NotImplementedError


class Joint(Node, frozen=True):
    """What those that are chosen at once must be together: "with different names"."""

    def allows(self, ctx: Context, chosen: Sequence[Entity]) -> bool:
        raise NotImplementedError


class Target(Selector, frozen=True):
    """One use of the word "target"."""

    is_description = True
    filter: Filter
    least: int = 1
    most: int | None = 1
    number: Amount | None = None  # in place of `most`, and of `least` unless that is 0
    apart_from: tuple[int, ...] = ()  # the slots whose targets it can't repeat
    picked_by_opponent: bool = False
    picked_by: Selector | None = None  # for a triggered ability: who chooses, if not its controller
    divides: Amount | None = None
    only_if: Condition | None = None
    slot: int = 0
    jointly: Joint | None = None
    for_each: Filter | None = None  # it is chosen anew for each such player, who is EACH in its filter
    for_whom: Entity | None = None  # one of those, in a target that has been chosen

    def bind(self, scope: Scope) -> Node:
        return scope.target(self)

    def select(self, ctx: Context) -> Sequence[Entity]:
        chosen = ctx.targets.get(self.slot, ())
        return [one.entity for one in chosen if not self.for_each or one.wanted.for_whom is ctx.each]

    def is_plural(self) -> bool:
        return self.most != 1 or self.number is not None

    def bounds(self, ctx: Context) -> tuple[int, int | None]:
        if self.only_if and not self.only_if.holds(ctx):
            return 0, 0
        if self.number is None:
            return self.least, self.most
        return self.number.count(ctx) if self.least else 0, self.number.count(ctx)


def walk(part: object) -> Iterator[Node]:
    """Every node in it, outermost first."""
    waiting = [part]
    while waiting:
        part = waiting.pop()
        if isinstance(part, Node):
            yield part
            waiting += reversed(astuple(part))
        elif isinstance(part, tuple):
            waiting += reversed(part)


def rewritten(node: _N, swap: Callable[[Any], Any]) -> _N:
    """A copy in which each node or word is whatever `swap` gives. Where that is None, its parts are tried."""

    def visit(part: object) -> object:
        if isinstance(part, Node | Word) and (swapped := swap(part)) is not None:
            return swapped
        if isinstance(part, Node):
            return replace(part, **{name: visit(getattr(part, name)) for name in part.__struct_fields__})
        return tuple(map(visit, part)) if isinstance(part, tuple) else part

    return cast(_N, visit(node))


class Spoken(Node, frozen=True):
    """A piece of a keyword's name that depends on the game: "the chosen color"."""

    def said(self, ctx: Context) -> str:
        raise NotImplementedError


class SettledOnAnnouncing(Node, frozen=True):
    """A part that is worked out as its spell or ability is put on the stack, and then stays so."""

    def settle(self, ctx: Context) -> None:
        raise NotImplementedError


def parts_of(node: Node, kind: type[_N]) -> Sequence[_N]:
    """`walk` for the nodes of one kind, remembered: for what play asks again and again of a card's tree."""
    return cast(Sequence[_N], _parts_of(node, kind))


@lru_cache(maxsize=4096)
def _parts_of(node: Node, kind: type) -> Sequence[Node]:
    return [one for one in walk(node) if isinstance(one, kind)]
