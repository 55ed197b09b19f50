"""The counters that make replacement effects of their own: shield, stun and finality (122.1c-d, 122.1h)."""

from collections.abc import Iterable, Iterator

from ...events.replacement import rule_effects
from ...model.abilities import Replacement
from ...model.context import Context, Effect
from ...model.events import Damage, Destroy, Move, Untap
from ...model.game import Game
from ...model.objects import Entity, GameObject
from ...model.references import ONE, THIS
from ...table import rule
from ..filters import IS_THIS, PERMANENT, In
from ..harm.describing import Harm
from ..harm.preventing import Prevent
from ..replacing.detours import Detour, WouldGo
from ..replacing.instead import Alteration, Replacing
from ..when import Happens, Party
from .removing import RemoveCounters


def _spending(kind: str, would: Party, alteration: Alteration | None = None) -> Replacing:
    return Replacing(would, None, alteration, RemoveCounters(ONE, kind, THIS), text=f"A {kind} counter")


def _if_it_has(game: Game, holder: Entity, kind: str, ability: Replacement) -> Iterator[Effect[Replacement]]:
    """However many it has, they make one effect."""
    if isinstance(holder, GameObject) and holder.is_permanent and holder.counters.get(kind):
        yield Effect(ability, Context(game, holder, holder.controller, ability))


@rule_effects(Damage)
@rule("122.1c")
def _shield_from_damage(game: Game, event: Damage) -> Iterable[Effect[Replacement]]:
    return _if_it_has(game, event.subject, "shield", _FROM_DAMAGE)


@rule_effects(Destroy)
@rule("122.1c")
def _shield_from_destruction(game: Game, event: Destroy) -> Iterable[Effect[Replacement]]:
    return _if_it_has(game, event.subject, "shield", _FROM_DESTRUCTION) if event.cause else ()


@rule_effects(Untap)
@rule("122.1d")
def _stun(game: Game, event: Untap) -> Iterable[Effect[Replacement]]:
    return _if_it_has(game, event.subject, "stun", _STUNNED)


@rule_effects(Move)
@rule("122.1h")
def _finality(game: Game, event: Move) -> Iterable[Effect[Replacement]]:
    return _if_it_has(game, event.subject, "finality", _FINAL)


_FROM_DAMAGE = _spending("shield", Harm(who=IS_THIS), Prevent())
_FROM_DESTRUCTION = _spending("shield", Happens(Destroy))
_STUNNED = _spending("stun", Happens(Untap))
_FINAL = Replacing(WouldGo(PERMANENT, In("graveyard")), None, Detour("exile"), text="A finality counter")
