"""Faults in prevention effects and their shields (615)."""

from typing import Any

from msgspec.structs import replace

from ..model.abilities import Ability
from ..model.context import Context, Effect, Until
from ..model.events import (
    Damage,
    Instead,
    Proposed,
)
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from ..phrases import filters as a
from ..phrases import replacements as instead
from ..rules import (
    effects,
    prevention,
    replacement,
)
from ..rules.replacement import Candidate
from ._replacing import by_way_of_the_stack
from ._seeding import Right, fault, since_2008


@fault(
    "combat-prevention-stops-all-damage",
    "An effect that prevents combat damage prevents other damage too",
    since_2008("419.1 419.1d", "615.1 615.1a"),
).overriding(replacement.applies)
def _stops_all_damage(right: Right, game: Game, effect: Candidate, event: Proposed) -> Any:
    if isinstance(event, Damage) and effect.ability.prevents:
        event = replace(event, combat=True)
    return right(game, effect, event)


def _heal(entity: Entity, amount: int) -> None:
    if isinstance(entity, Player):
        entity.totals.life += amount
    else:
        entity.damage = max(0, entity.damage - amount)


@fault(
    "prevention-heals-afterwards",
    "Prevented damage is dealt, with its triggers and lifelink, and is then healed",
    since_2008("419.1d 419.5", "615.1a 615.6"),
).overriding(prevention.prevent)
def _heals_afterwards(right: Right, ctx: Context, event: Damage, amount: int) -> list[Proposed]:
    async def heal(ctx: Context) -> None:
        _heal(event.subject, amount)

    return [event, Instead(event.subject, ctx, (heal,))]


@fault(
    "prevention-misses-later-sources",
    "A prevention effect covers only the permanents that were there when it was made",
    since_2008("419.2", "615.1"),
).overriding(replacement.applies)
def _misses_later_sources(right: Right, game: Game, effect: Candidate, event: Proposed) -> bool:
    is_blanket = effect.ability.prevents and effect.until is not None and effect.locked is None
    is_late = (
        isinstance(event, Damage) and event.source.is_permanent and event.source.timestamp > effect.timestamp
    )
    return not (is_blanket and is_late) and right(game, effect, event)


@fault(
    "shield-undoes-earlier-damage",
    "A new shield takes away damage that its creature was dealt earlier in the turn",
    since_2008("419.4", "615.4"),
).overriding(prevention.shielded_groups)
def _undoes_earlier_damage(right: Right, ctx: Context, recipients: list[Entity]) -> Any:
    for recipient in recipients:
        if isinstance(recipient, GameObject):
            recipient.damage = 0
    return right(ctx, recipients)


@fault(
    "shield-covers-bystanders",
    "A shield takes the next damage to anything, whatever it was put on",
    since_2008("419.7b", "615.7"),
).overriding(replacement.applies)
def _covers_bystanders(right: Right, game: Game, effect: Candidate, event: Proposed) -> bool:
    return (effect.ability.prevents and effect.remaining > 0) or right(game, effect, event)


@fault(
    "shield-ends-after-one-event",
    "What is left of a shield is lost once it has prevented some damage",
    since_2008("419.7b", "615.7"),
).overriding(prevention.drain_shield)
async def _ends_after_one_event(right: Right, game: Game, shield: Candidate, events: list[Damage]) -> Any:
    taken = await right(game, shield, events)
    replacement.use_up(game, shield)
    return taken


@fault(
    "shield-takes-sources-in-order",
    "Nobody chooses which of several sources' damage a shield prevents",
    since_2008("419.7b", "615.7"),
).overriding(prevention.drain_shield)
async def _takes_sources_in_order(
    right: Right, game: Game, shield: Candidate, events: list[Damage]
) -> dict[Damage, int]:
    taken: dict[Damage, int] = {}
    for event in events:
        taken |= await right(game, shield, [event])
    return taken


@fault(
    "static-prevention-is-shared-by-sources",
    "A static ability's amount is taken once from all the damage dealt at one time",
    since_2008("419.7c", "615.10"),
).overriding(prevention.prevent_from_each)
def _shared_by_sources(right: Right, ctx: Context, events: list[Damage], amount: int) -> Any:
    return dict.fromkeys(events, 0) | right(ctx, events[:1], amount)


_SPENT = Ability(text="Its prevention is spent")


@fault(
    "static-prevention-runs-out",
    "A static ability's amount is a shield, spent for the turn once it has prevented damage",
    since_2008("419.7c", "615.10"),
).overriding(prevention.prevent_from_each)
def _runs_out(right: Right, ctx: Context, events: list[Damage], amount: int) -> Any:
    if any(effect.ability is _SPENT and effect.ctx.source is ctx.source for effect in ctx.game.effects):
        return dict.fromkeys(events, 0)
    ctx.game.effects.append(Effect(_SPENT, ctx, until=Until.END_OF_TURN))
    return right(ctx, events, amount)


@fault(
    "group-shares-one-shield",
    "Creatures that should each get a shield share one",
    since_2008("419.7d", "615.11"),
).overriding(prevention.shielded_groups)
def _shares_one_shield(right: Right, ctx: Context, recipients: list[Entity]) -> list[list[Entity]]:
    return [recipients]


@fault(
    "group-shield-covers-only-the-target",
    "Of the creatures that should each get a shield, only the target does",
    since_2008("419.7d", "615.11"),
).overriding(prevention.shielded_groups)
def _only_the_target(right: Right, ctx: Context, recipients: list[Entity]) -> Any:
    return right(ctx, [target.entity for target in ctx.targets])


@fault(
    "group-shield-is-not-locked-in",
    "Who is shielded is worked out when damage is dealt, so newcomers and colour changes count",
    since_2008("419.7d", "615.11"),
).overriding(prevention.shielded_groups)
def _not_locked_in(right: Right, ctx: Context, recipients: list[Entity]) -> Any:
    model = ctx.targets[0].entity
    if len(recipients) < 2 or not isinstance(model, GameObject):
        return right(ctx, recipients)
    alike = a.object_that(lambda ctx, obj: bool(obj.now.colors & model.now.colors))
    effects.begin(ctx, instead.prevent(to=alike, each=1), Until.END_OF_TURN)
    return []


@fault(
    "prevention-rider-is-a-trigger",
    "The rest of a prevention effect waits on the stack, after state-based actions",
    since_2008("419.7e", "615.5"),
).overriding(replacement.apply)
async def _rider_is_a_trigger(right: Right, game: Game, effect: Candidate, events: list[Proposed]) -> Any:
    results = await right(game, effect, events)
    riders = [result for result in results if effect.ability.prevents and isinstance(result, Instead)]
    for rider in riders:
        by_way_of_the_stack(rider.ctx, *rider.instructions)
    return [result for result in results if result not in riders]


@fault(
    "prevention-rider-counts-the-shield",
    "The rest of a prevention effect goes by the shield's size, not by what was prevented",
    since_2008("419.7e", "615.5"),
).overriding(replacement.apply)
async def _rider_counts_the_shield(
    right: Right, game: Game, effect: Candidate, events: list[Proposed]
) -> Any:
    size = effect.remaining
    results = await right(game, effect, events)
    for result in results:
        if size and isinstance(result, Instead):
            result.ctx.that_much = size
    return results
