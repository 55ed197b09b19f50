"""Players and objects."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from mtgconform.protocol import Status, Zone

from ..table import rule
from .characteristics import FACE_DOWN
from .tree import Node

if TYPE_CHECKING:
    from .abilities import Modifier
    from .characteristics import Characteristics
    from .context import Announcement, Context
    from .tree import Filter, Instruction

PERSONAL_ZONES: tuple[Zone, ...] = ("library", "hand", "graveyard", "sideboard")
SHARED_ZONES: tuple[Zone, ...] = ("battlefield", "stack", "exile", "command", "ante", "phased-out")


class Totals(Struct):
    """Life and poison, which a Two-Headed Giant team shares (810.4)."""

    life: int = 0
    poison: int = 0


class Terms(Node, frozen=True):
    """What the effect that adds mana says about it (106.6)."""

    only_for: Filter | None = None  # the spell or ability that it may be spent on
    never_for: Filter | None = None
    kept_until: str = ""  # the point until which it stays as steps end
    when_spent: Instruction | None = None  # followed with the spell as the event's subject


class Mana(Struct, eq=False):
    """One mana in a pool (106.4)."""

    type: str
    made_by: Context
    terms: Terms = Terms()


@dataclass(eq=False, slots=True, repr=False)
class Player:
    id: str
    name: str
    range: int | None
    totals: Totals = field(default_factory=Totals)
    team: tuple[Player, ...] = ()
    side: Side = ()
    status: Status = "playing"
    present: bool = True
    within_range: frozenset[Player] = frozenset()
    # A library is top first. After a player leaves, these stay as last known information.
    zones: dict[Zone, list[GameObject]] = field(default_factory=lambda: {z: [] for z in PERSONAL_ZONES})
    mana: list[Mana] = field(default_factory=list)
    counters: dict[str, int] = field(default_factory=dict)  # besides poison
    marks: dict[str, int] = field(default_factory=dict)  # designations, such as the city's blessing
    modifiers: tuple[tuple[Modifier, Context], ...] = ()  # put there by the layers
    land_plays: list[Entity] = field(default_factory=list)  # this turn, each by what allowed it
    searching: Player | None = None
    drew_from_empty_library: bool = False
    shuffled: bool = False
    deck_legal: bool | None = None

    def __repr__(self) -> str:
        return self.name


class GameObject(Struct, eq=False):
    """An object in one zone. A zone change makes a new one (400.7); the old one is its last known state."""

    id: str
    printed: Characteristics  # of the whole card
    owner: Player
    zone: Zone
    default_controller: Player
    controller: Player  # outside the battlefield and the stack, the owner
    copiable: Characteristics  # as printed, unless it entered as a copy
    base: Characteristics  # what the layers start from
    now: Characteristics
    kind: Literal["card", "token", "copy", "ability", "emblem"] = "card"
    present: bool = True
    timestamp: int = 0
    entered: int = 0
    face: int | None = None  # which of `copiable.faces` counts; None for the card's usual values
    tapped: bool = False
    flipped: bool = False
    face_down: bool = False
    face_down_as: Characteristics = FACE_DOWN  # as listed by whatever turned it down (708.2)
    copying: Characteristics | None = None  # in place of `copiable`, put there by the layers
    summoning_sick: bool = False
    last_controller: Player | None = None
    damage: int = 0
    deathtouched: bool = False
    counters: dict[str, int] = {}
    marks: dict[str, int] = {}  # designations, such as monstrous or manifested
    modifiers: tuple[tuple[Modifier, Context], ...] = ()  # put there by the layers
    attached_to: Entity | None = None
    protector: Player | None = None  # of a battle
    phases_in_with: Entity | None = None
    chosen: dict[str, Player | str | int] = {}  # by what was asked for: color, player, creature type (607.2d)
    chosen_objects: tuple[GameObject, ...] = ()  # 607.2d
    exiled: tuple[GameObject, ...] = ()  # by its linked abilities (607.2a)
    shown_to: tuple[Player, ...] = ()
    loyalty_used_on: tuple[int, ...] = ()  # the turn of each activation
    copy_of: str | None = None
    was_spell: GameObject | None = None
    announcement: Announcement | None = None

    @classmethod
    def new(cls, id: str, printed: Characteristics, owner: Player, zone: Zone) -> GameObject:
        return cls(id, printed, owner, zone, owner, owner, printed, printed, printed)

    @property
    def is_permanent(self) -> bool:
        return self.present and self.zone == "battlefield"

    @property
    @rule("400.7d")
    def cast_as(self) -> Announcement | None:
        """What was settled for this spell, or for the spell that this permanent was (400.7d)."""
        return (self.was_spell or self).announcement

    def __repr__(self) -> str:
        return self.now.name or self.id


Entity = Player | GameObject
Side = tuple[Player, ...]
"""Those who take a turn and hold priority together: one player, or a team that shares turns (805.4)."""
_id = attrgetter("id")


def ids_of(entities: Iterable[Entity]) -> tuple[str, ...]:
    return tuple(map(_id, entities))


def player_behind(entity: Entity) -> Player:
    """The player, or the object's controller, or its owner if it has none."""
    return entity if isinstance(entity, Player) else entity.controller
