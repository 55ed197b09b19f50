"""Keywords that stand for a replacement or prevention effect: absorb, dredge and umbra armor."""

from collections.abc import Sequence

from ..events import carrying_out
from ..model.abilities import IN_GRAVEYARD, Ability
from ..model.context import Context
from ..model.events import Destroy
from ..model.references import Number
from ..model.tree import Instruction, Selector, rewritten
from ..queries import influence
from ..reader.grammar import phrase
from ..reader.parser import unbound
from ..wordings.amounts import Comparison
from ..wordings.conditions import exists
from ..wordings.filters import IS_YOU, actors
from ..wordings.moving.removal import DestroyThem
from ..wordings.replacing.awaiting_events import Replacing
from ..wordings.replacing.of_players import WouldDraw
from .defining import keyword, meaning


@keyword("absorb", "<integer>")
def _absorb(count: int) -> Sequence[Ability]:  # 702.64
    return [meaning(f"If a source would deal damage to this creature, prevent {count} of that damage.")]


@keyword("dredge", "<integer>")
def _dredge(count: int) -> Sequence[Ability]:  # 702.52
    instead = unbound("clauses", f"mill {count} cards and return this card from your graveyard to your hand")
    has_enough = exists(actors("library"), Comparison(">=", Number(count)))  # 702.52b
    return [Replacing(WouldDraw(who=IS_YOU), has_enough, None, instead, optional=True, zones=IN_GRAVEYARD)]


class Heal(Instruction, frozen=True):
    what: Selector

    async def do(self, ctx: Context) -> None:
        for permanent in influence.permanents(ctx, self.what):
            permanent.damage, permanent.deathtouched = 0, False


phrase("action", "remove all damage (from | marked on) <object>", Heal)


class _DestroyedInItsPlace(Instruction, frozen=True):
    """Whatever would have destroyed the host is what destroys the Aura (614.6)."""

    async def do(self, ctx: Context) -> None:
        assert isinstance(ctx.event, Destroy)
        await carrying_out.happen(ctx.game, Destroy(ctx.source, cause=ctx.event.cause))


@keyword("umbra armor")
def _umbra_armor() -> Sequence[Ability]:  # 702.89
    armor = meaning(
        "If enchanted permanent would be destroyed, instead remove all damage marked "
        "on it and destroy this Aura."
    )
    return [rewritten(armor, lambda one: _DestroyedInItsPlace() if isinstance(one, DestroyThem) else None)]
