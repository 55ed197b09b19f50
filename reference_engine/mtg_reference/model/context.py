"""An ability in use: whose it is, what was chosen for it, and the effect that it leaves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from .abilities import Ability, Mode, Resolving, Until
from .objects import Entity, GameObject, Mana, Player

if TYPE_CHECKING:
    from .events import Damage, Event
    from .game import Game
    from .tree import Target

A_co = TypeVar("A_co", bound=Ability, covariant=True)


class ChosenTarget(Struct, eq=False):
    entity: Entity
    wanted: Target
    mode: int  # its place among the modes that were chosen
    share: int = 0


class Result(Struct, frozen=True):
    """What came of an instruction, for "if you do", "those cards" and "that many"."""

    done: bool = True
    things: tuple[Entity, ...] = ()
    amount: int = 0
    word: str = ""  # a colour, type or name that was chosen

    def __add__(self, other: Result) -> Result:
        things, amount = self.things + other.things, self.amount + other.amount
        return Result(self.done or other.done, things, amount, other.word or self.word)


NOT_DONE = Result(done=False)


class About(Struct, frozen=True):
    """The parts of an event that a triggered ability or a replacement effect can speak of."""

    subjects: tuple[Entity, ...] = ()
    others: tuple[Entity, ...] = ()
    amount: int = 0
    named: tuple[Entity, ...] | None = None  # those that must be in range, if not all of them (801.7)
    times: int = 1  # that an ability triggers: "a counter" is each one of them (603.2c)
    repeats: int = 1  # by effects that make it trigger additional times

    def __add__(self, other: About) -> About:
        subjects, others = (
            dict.fromkeys(self.subjects + other.subjects),
            dict.fromkeys(self.others + other.others),
        )
        return About(tuple(subjects), tuple(others), self.amount + other.amount)


class Context(Struct, eq=False):
    """What the words of an ability refer to: "this", "you", "target", "it", "X" and "that much"."""

    game: Game
    source: GameObject
    controller: Player
    ability: Ability
    x: int = 0
    targets: dict[int, list[ChosenTarget]] = {}  # by slot
    results: dict[int, Result] = {}  # by key
    moved: dict[Entity, GameObject] = {}  # the objects that it can follow to a new zone (400.7)
    event: Event | None = None
    about: About = About()
    acting: Player | None = None
    each: Entity | None = None  # the one that a continuous effect or "for each" is now at
    spoken_for: tuple[Entity, ...] = ()  # what the player has just chosen for the same instruction
    on_stack: GameObject | None = None
    timestamp: int = 0  # of the continuous effect that is being applied
    begun: int = 0  # when the ability was activated or triggered
    resolving: bool = False
    picker: Player | None = None  # the opponent who chose a target
    wanted_mana: str | None = None

    @property
    def actor(self) -> Player:
        """The subject of the sentence that is being followed."""
        return self.acting or self.controller

    def now(self, entity: Entity) -> Entity:
        """What it has become, as far as this ability can tell."""
        while not entity.present and entity in self.moved:
            entity = self.moved[entity]
        return entity

    def known(self, entity: Entity) -> Entity:
        """What to read information from: the permanent that it became, or else itself as last known."""
        now = self.now(entity)
        return now if isinstance(now, GameObject) and now.zone == "battlefield" else entity

    def fork(self) -> Context:
        """A copy that later instructions don't alter, for an effect that lasts."""
        targets, results, moved = dict(self.targets), dict(self.results), dict(self.moved)
        return replace(self, targets=targets, results=results, moved=moved, resolving=False)


class Announcement(Struct, eq=False):
    """What was settled as a spell or ability was put on the stack."""

    ctx: Context
    ability: Resolving
    modes: tuple[int, ...] = (0,)
    targets: list[ChosenTarget] = []
    way: str = ""  # the keyword that it was cast with
    cast_from: str = ""  # nothing, if it was not cast
    card: GameObject | None = None  # as it was there
    paid: dict[str, int] = {}  # how often each optional cost was
    mana_spent: list[Mana] = []
    helpers: list[GameObject] = []  # what was tapped or exiled in place of mana
    life_for_mana: int = 0  # how many Phyrexian symbols were paid with life
    discount: str = ""  # mana that the way of casting it takes off
    before: tuple[Mode, ...] = ()  # instructions that it has gained, to follow first
    after: tuple[Mode, ...] = ()
    commanded: tuple[Player, Player] | None = None  # who controls whom while it resolves
    combat_damage: tuple[Damage, ...] = ()
    cause: object = None  # the same for triggers that simultaneous events give only once

    def text(self) -> list[Mode]:
        """All that it will do, in order."""
        return [*self.before, *(self.ability.body.modes[n] for n in self.modes), *self.after]


class Effect(Struct, Generic[A_co], eq=False):
    """An ability at work: of an object that has it now or, with `until`, left by something that resolved."""

    ability: A_co
    ctx: Context
    timestamp: int = 0
    until: Until | None = None
    locked: list[Entity] | None = None  # those that it was made for (611.2c)
    remaining: int = 0  # of a shield
    nth: int = 0  # among its object's equal abilities
    turn: int = 0  # in which it began

    @property
    def key(self) -> object:
        """The same for one effect, however often it is looked up."""
        return self if self.until else (self.ctx.source, self.ability, self.nth)
