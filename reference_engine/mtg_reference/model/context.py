"""An ability in use: whose it is, what was chosen for it, and the effect that it leaves."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec import Struct

from .abilities import Ability, Amount, Resolving, Target

if TYPE_CHECKING:
    from ..table import Table
    from .events import Damage, Event
    from .game import Game
    from .objects import Entity, GameObject, Player

A_co = TypeVar("A_co", bound=Ability, covariant=True)


class ChosenTarget(Struct, eq=False):
    entity: Entity
    wanted: Target
    mode: int
    slot: int
    share: int = 0


class Context(Struct, eq=False):
    """What the words of an ability refer to: "this", "you", "target", "it", "X" and "that much"."""

    game: Game
    source: GameObject
    controller: Player
    ability: Ability
    targets: tuple[ChosenTarget, ...] = ()
    x: int = 0
    event: Event | None = None
    it: tuple[Entity, ...] = ()
    that_much: int = 0

    @property
    def rules(self) -> Table:
        return self.game.rules

    def word(self, printed: str) -> str:
        """A colour or subtype in the text, as it now reads."""
        for old, new in self.ability.words:
            if printed == old:
                printed = new
        return printed

    def number(self, amount: Amount) -> int:
        return amount if isinstance(amount, int) else amount(self)


class Announcement(Struct, eq=False):
    """What was settled as a spell or ability was put on the stack."""

    ctx: Context
    ability: Resolving
    modes: tuple[int, ...] = (0,)
    targets: list[ChosenTarget] = []
    commanded: tuple[Player, Player] | None = None  # who controls whom while it resolves
    combat_damage: tuple[Damage, ...] = ()


class Until(Enum):
    END_OF_TURN = auto()
    YOUR_NEXT_TURN = auto()
    YOUR_NEXT_UPKEEP = auto()
    ITS_NEXT_UNTAP = auto()
    FOREVER = auto()


class Effect(Struct, Generic[A_co], eq=False):
    """An ability at work: of an object that has it now or, with `until`, left by something that resolved."""

    ability: A_co
    ctx: Context
    timestamp: int = 0
    until: Until | None = None
    locked: list[Entity] | None = None  # those that it was made for (611.2c)
    remaining: int = 0  # of a shield

    @property
    def key(self) -> object:
        """The same for one effect, however often it is looked up."""
        return self if self.until else (self.ctx.source, self.ability)
