"""Events. A proposed one may be replaced before it happens; any may trigger abilities afterwards."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from msgspec import Struct

from mtgconform.protocol import Step, Zone

if TYPE_CHECKING:
    from .abilities import Instruction, Replacement
    from .characteristics import Characteristics
    from .context import Context, Effect
    from .objects import Entity, GameObject, Player


class Event(Struct, eq=False):
    subject: Entity
    """Whom or what it happens to."""


class Proposed(Event, kw_only=True):
    applied: frozenset[object] = frozenset()
    own: tuple[Effect[Replacement], ...] = ()  # self-replacements (614.15)
    cause: Context | None = None  # none for a rule


@final
class Instead(Proposed):
    """Instructions that take an event's place, or follow a prevention."""

    ctx: Context
    instructions: tuple[Instruction, ...]


@final
class Damage(Proposed):
    source: GameObject
    amount: int
    combat: bool = False


@final
class Move(Proposed):
    subject: GameObject
    to: Zone | None  # none for leaving the game
    result: GameObject  # what it will become; replacements change how that enters
    counters: dict[str, int] = {}
    to_bottom: bool = False
    then_shuffle: bool = False
    exiled_by: GameObject | None = None


@final
class Destroy(Proposed):
    subject: GameObject
    can_regenerate: bool = True


@final
class Draw(Proposed):
    subject: Player
    card: GameObject | None = None


class Find(Proposed):
    subject: GameObject
    searcher: Player


@final
class GainLife(Proposed):
    subject: Player
    amount: int


@final
class PutCounters(Proposed):
    subject: GameObject
    kind: str
    amount: int
    by_effect: bool = True


@final
class CreateTokens(Proposed):
    subject: Player
    token: Characteristics
    amount: int


class TurnFaceUp(Proposed):
    subject: GameObject


class Lose(Proposed):
    subject: Player


class BeginTurn(Proposed):
    subject: Player


class BeginCombat(Proposed):
    subject: Player


class BeginStep(Proposed):
    subject: Player
    step: Step


class DealsDamage(Event):
    """All that one source deals at once."""

    amount: int


class IsDealtDamage(Event):
    """All that one player or permanent is dealt at once."""

    amount: int


class IsAttacked(Event):
    attacker: GameObject


class IsBlockedBy(Event):
    blocker: GameObject


class LosesCounters(Event):
    kind: str
    left: int
    by: Player | None


class BecomesBlocked(Event):
    pass


class BecomesTapped(Event):
    pass


class ChangesControl(Event):
    pass


class IsCast(Event):
    pass


class IsPlayed(Event):
    pass


class IsCycled(Event):
    pass
