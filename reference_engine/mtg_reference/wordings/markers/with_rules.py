"""The counters that make replacement effects of their own: shield, stun and finality (122.1c-d, 122.1h)."""

from collections.abc import Iterable, Iterator

from ...events import carrying_out, counters
from ...events.replacement import rule_effects
from ...model.abilities import Replacement
from ...model.characteristics import Characteristics
from ...model.context import Context, Effect
from ...model.events import Damage, Destroy, LoseLife, Move, Untap
from ...model.game import Game
from ...model.objects import Entity, GameObject
from ...model.references import ONE, THIS, YOU
from ...model.tree import Instruction
from ...procedures import turn_based
from ...reader.parser import unbound
from ...reader.scope import Scope
from ...table import rule
from ...tracking import triggers
from ..amounts import SOME, CountersOn
from ..conditions import Compare
from ..filters import IS_THIS, PERMANENT, In, OfType
from ..harm.describing import Harm
from ..harm.preventing import Prevent
from ..lines import triggered
from ..replacing.awaiting_events import Alteration, Replacing
from ..replacing.detours import Detour, WouldGo
from ..when import Happens, Party, StepBegins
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


@rule("122.1i", "728.1")
async def _radiate(game: Game) -> None:
    for player in game.turn.side:
        if player.counters.get("rad"):
            source = GameObject.new("radiation", Characteristics(name="Radiation"), player, "command")
            ability = triggered(
                StepBegins(("main-1",)),
                _Radiation(),
                Compare(CountersOn("rad", YOU), SOME),
                text="Rad counters",
            )
            triggers.trigger(Context(game, source, player, ability), ability)


class _Radiation(Instruction, frozen=True):
    @rule("728.1")
    async def do(self, ctx: Context) -> None:
        player = ctx.controller
        mill = Scope(frozenset(), False).bind(unbound("clauses", f"mill {player.counters['rad']} cards"))
        milled = (await carrying_out.follow(ctx, mill)).things
        count = sum(not OfType("Land").fits(ctx, card) for card in milled)
        await carrying_out.happen(ctx.game, LoseLife(player, count, cause=ctx))
        counters.remove(ctx.game, player, "rad", count, player)


turn_based.FURTHER_ACTIONS.setdefault("main-1", []).append(_radiate)
