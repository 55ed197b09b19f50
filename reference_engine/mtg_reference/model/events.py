"""Events. A proposed one may be replaced before it happens; any may trigger abilities afterwards."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from mtgconform.protocol import Step, Zone

from .objects import Entity, GameObject, Player, player_behind

if TYPE_CHECKING:
    from .abilities import Replacement
    from .characteristics import Characteristics
    from .context import Context, Effect
    from .tree import Instruction


class Event(Struct, eq=False):
    subject: Entity
    """Whom or what it happens to, or who does it."""

    def others(self) -> tuple[Entity, ...]:
        """Whatever else takes part."""
        return ()

    def size(self) -> int:
        """Its "that much"."""
        return 0


class Between(Event):
    """An event with a second party, which a trigger can describe."""

    other: Entity

    def others(self) -> tuple[Entity, ...]:
        return (self.other,)


class Proposed(Event, kw_only=True):
    applied: frozenset[object] = frozenset()
    own: tuple[Effect[Replacement], ...] = ()  # self-replacements (614.15)
    cause: Context | None = None  # none for a rule

    def things(self) -> tuple[Entity, ...]:
        """What the instruction that proposed it has made or acted on."""
        return (self.subject,)


class Measured(Proposed):
    amount: int

    def size(self) -> int:
        return self.amount


class Instead(Proposed):
    """An instruction that takes an event's place, or follows a prevention."""

    ctx: Context
    instruction: Instruction


class Damage(Measured):
    source: GameObject
    combat: bool = False
    preventable: bool = True

    def others(self) -> tuple[Entity, ...]:
        return (self.source,)


class Move(Proposed):
    subject: GameObject
    to: Zone | None  # none for leaving the game
    result: GameObject  # what it will become; replacements change how that enters
    verb: str = ""  # the keyword action that it is: sacrifice, discard, mill, destroy, counter, draw
    by: Player | None = None  # who takes that action
    counters: dict[str, int] = {}
    copy_counters: dict[str, int] = {}  # more of them, unless it then copies something else (707.9e)
    from_top: int | None = 0  # its place in a library; None for the bottom
    then_shuffle: bool = False
    exiled_by: GameObject | None = None
    attacking: Entity | None = None  # what it enters attacking (508.4)
    blocking: GameObject | None = None  # 509.4
    as_cost: bool = False

    def things(self) -> tuple[Entity, ...]:
        is_unseen = self.verb == "discard" and self.to == "library"  # 701.9c
        return () if is_unseen else (self.subject,)

    def size(self) -> int:
        return 1


class Destroy(Proposed):
    subject: GameObject
    can_regenerate: bool = True


class Draw(Proposed):
    subject: Player
    card: GameObject | None = None

    def others(self) -> tuple[Entity, ...]:
        return (self.card,) if self.card else ()

    def size(self) -> int:
        return 1


class Find(Proposed):
    subject: GameObject
    searcher: Player


class GainLife(Measured):
    subject: Player


class LoseLife(Measured):
    subject: Player
    how: Literal["damage", "paid", "otherwise"] = "otherwise"
    offset: int = 0  # the life that is gained in the same event (120.4c)


class PutCounters(Measured):
    kind: str
    by_effect: bool = True
    by: Player | None = None  # if it is not whoever follows the instruction

    def placer(self) -> Player:
        return self.by or (self.cause.actor if self.cause else player_behind(self.subject))


class CreateTokens(Measured):
    subject: Player
    token: Characteristics
    tapped: bool = False
    attacking: bool = False
    attached_to: Entity | None = None
    attacked: tuple[Entity, ...] | None = None  # whom they must attack, if the effect says
    blocked: GameObject | None = None  # what they enter blocking
    made: tuple[GameObject, ...] = ()
    counters: dict[str, int] = {}

    def things(self) -> tuple[Entity, ...]:
        return self.made


class Untap(Proposed):
    subject: GameObject


class TurnFaceUp(Proposed):
    subject: GameObject


class Lose(Proposed):
    subject: Player


class BeginTurn(Proposed):
    subject: Player
    is_extra: bool = False


class BeginCombat(Proposed):
    subject: Player


class BeginStep(Proposed):
    subject: Player
    step: Step


class LosesCounters(Event):
    kind: str
    amount: int
    left: int
    by: Player | None


class Attacks(Between):
    """A creature is declared as attacking a player or a permanent."""


class Blocks(Between):
    """A creature is declared as blocking an attacker."""


class BecomesBlocked(Event):
    pass


class BecomesTarget(Between):
    """Of a spell or ability."""

    at_first: bool = False  # as that was put on the stack, and not by a later change


class BecomesTapped(Event):
    pass


class ChangesControl(Between):
    """The other party is the player who lost it."""


class Transforms(Event):
    pass


class Casts(Between):
    pass


class Activates(Between):
    """The other party is the ability on the stack."""


class IsTappedForMana(Between):
    """By a player."""

    mana: str


class PlaysLand(Between):
    pass


class Shuffles(Event):
    pass
