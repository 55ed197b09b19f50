"""Faults in what a replacement effect is, when it applies and how often (614.1 to 614.7, 614.14)."""

from typing import Any

from msgspec.structs import replace

from mtgconform.protocol import Activate

from ..model.abilities import Replacement, Tier
from ..model.context import Context, Effect, Until
from ..model.events import (
    Damage,
    Destroy,
    Draw,
    Instead,
    Move,
    Proposed,
    TurnFaceUp,
)
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..rules import (
    activating,
    damage,
    effects,
    happening,
    replacement,
    resolving,
    triggers,
    zones,
)
from ..rules.replacement import Candidate
from ._replacing import already_applied, by_way_of_the_stack
from ._seeding import Right, fault, since_2008


@fault(
    "replaced-damage-is-dealt-too",
    "An effect that changes an amount of damage adds its result to the original",
    since_2008("419.1 419.5", "614.1 614.6"),
).overriding(replacement.apply)
async def _dealt_too(right: Right, game: Game, effect: Candidate, events: list[Proposed]) -> Any:
    results = await right(game, effect, events)
    changes_amount = effect.ability.event is Damage and effect.ability.names == "both"
    return [*events, *results] if changes_amount and not effect.ability.prevents else results


@fault(
    "instead-is-a-trigger",
    "A card goes to the graveyard, and a trigger then sends it where it should have gone instead",
    since_2008("419.1a", "614.1a"),
).overriding(replacement.apply)
async def _instead_is_a_trigger(right: Right, game: Game, effect: Candidate, events: list[Proposed]) -> Any:
    move = events[0]
    if not isinstance(move, Move) or move.to != "graveyard" or effect.ability.tier is Tier.SELF:
        return await right(game, effect, events)

    async def send_on(ctx: Context) -> None:
        onward = zones.proposal(game, move.result, "graveyard")
        await happening.carry_out(game, await right(game, effect, [onward]))

    move.applied |= {effect.key}
    by_way_of_the_stack(effect.ctx, send_on)
    return events


@fault(
    "turned-face-up-is-a-trigger",
    "What happens as a permanent is turned face up waits on the stack",
    since_2008("419.1e", "614.1e"),
).overriding(replacement.apply)
async def _face_up_is_a_trigger(right: Right, game: Game, effect: Candidate, events: list[Proposed]) -> Any:
    if not isinstance(events[0], TurnFaceUp):
        return await right(game, effect, events)

    async def apply_late(ctx: Context) -> None:
        await happening.carry_out(game, await right(game, effect, events))

    by_way_of_the_stack(effect.ctx, apply_late)
    return []


@fault(
    "replacements-are-fixed-at-casting",
    "A spell's damage meets the effects that existed when it was cast, not those that exist now",
    since_2008("419.2", "614.1"),
).overriding(replacement.watching)
def _fixed_at_casting(right: Right, game: Game, event: Proposed) -> Any:
    if not isinstance(event, Damage) or event.source.zone != "stack":
        return right(game, event)
    cast_at = event.source.timestamp
    since_gone = [
        card for player in game.playing() for card in player.zones["graveyard"] if card.timestamp > cast_at
    ]
    return [effect for effect in right(game, event) if effect.until or effect.timestamp < cast_at] + [
        Effect(ability, Context(game, card, card.owner, ability))
        for card in since_gone
        for ability in card.now.having(Replacement)
        if ability.event is Damage
    ]


@fault(
    "shields-outlast-the-turn",
    "A replacement or prevention effect made for this turn stays until it is used",
    since_2008("419.3", "614.3 615.3"),
).overriding(effects.end_with_the_turn)
def _outlast_the_turn(right: Right, game: Game) -> None:
    effects.end(game, lambda e: e.until is Until.END_OF_TURN and not isinstance(e.ability, Replacement))


@fault(
    "shields-are-never-used-up",
    "A shield goes on working for the whole turn, however much it has done",
    since_2008("419.3", "614.3 615.3"),
).overriding(replacement.use_up)
def _never_used_up(right: Right, game: Game, effect: Candidate) -> None:
    if effect.ability.event not in (Damage, Destroy):
        right(game, effect)


@fault(
    "replaced-death-still-triggers",
    "A creature that goes elsewhere instead of dying still triggers abilities that look for its death",
    since_2008("419.5", "614.6"),
).overriding(replacement.apply)
async def _death_still_triggers(right: Right, game: Game, effect: Candidate, events: list[Proposed]) -> Any:
    move = events[0]
    if isinstance(move, Move) and move.subject.is_permanent and move.to == "graveyard":
        triggers.look_back(game, replace(move))
    return await right(game, effect, events)


@fault(
    "impossible-part-cancels-the-effect",
    "An effect does not apply at all if it can't tap its permanent or remove its counter",
    since_2008("419.5", "614.6 615.6"),
).overriding(replacement.applies)
def _impossible_part_cancels(right: Right, game: Game, effect: Candidate, event: Proposed) -> bool:
    subject = event.subject
    if isinstance(subject, GameObject):
        if isinstance(event, Destroy) and subject.tapped:
            return False
        if effect.ability.prevents and "Remove a" in effect.ability.text and not subject.counters:
            return False
    return bool(right(game, effect, event))


fault(
    "zero-damage-is-an-event",
    "0 damage is dealt like any other, so it triggers abilities and can be increased",
    since_2008("419.5a", "120.8 614.7a"),
).answering(damage.is_damage, True)


def _alike_applied(effect: Candidate, event: Proposed) -> int:
    return sum(ability == effect.ability for ability, _ in already_applied(event))


@fault(
    "like-effects-apply-once-in-all",
    "Of two permanents with the same replacement ability, only one applies to an event",
    since_2008("419.6a", "614.5"),
).overriding(replacement.has_yet_to_apply)
def _once_in_all(right: Right, game: Game, effect: Candidate, event: Proposed) -> bool:
    return right(game, effect, event) and not _alike_applied(effect, event)


@fault(
    "damage-doublers-add-up",
    "A second damage doubler adds the original amount again, so two of them triple it",
    since_2008("419.6a", "614.5"),
).overriding(replacement.apply)
async def _doublers_add_up(right: Right, game: Game, effect: Candidate, events: list[Proposed]) -> Any:
    before, earlier = events[0], _alike_applied(effect, events[0])
    results = await right(game, effect, events)
    if earlier and isinstance(before, Damage) and results and isinstance(results[0], Damage):
        results[0].amount = before.amount + (results[0].amount - before.amount) // (earlier + 1)
    return results


@fault(
    "draw-replacement-invokes-itself",
    "A draw replacement applies to the draws that it makes, until a guard against loops stops it",
    since_2008("419.6a", "614.5"),
).overriding(happening.do_instead)
async def _invokes_itself(right: Right, game: Game, event: Instead) -> None:
    guard = "second time round"
    if isinstance(event.ctx.event, Draw) and guard not in event.applied:
        event.applied = frozenset({guard})
    await right(game, event)


@fault(
    "link-covers-all-of-exile",
    "An ability linked to an exiling replacement can use any card in exile",
    since_2008("419.6j", "614.14 607.2b"),
).overriding(activating.activate)
async def _link_covers_exile(
    right: Right, game: Game, player: Player, source: GameObject, action: Activate
) -> None:
    if any(ability.event is Move and not ability.itself for ability in source.now.having(Replacement)):
        source.exiled = tuple(game.zones["exile"])
    await right(game, player, source, action)


@fault(
    "link-covers-every-ability",
    "Whatever any of a permanent's abilities exiles counts as exiled by its linked one",
    since_2008("419.6j", "614.14"),
).overriding(resolving.follow_text)
async def _link_covers_every_ability(right: Right, ctx: Context, *rest: object) -> None:
    before = list(ctx.game.zones["exile"])
    await right(ctx, *rest)
    ctx.source.exiled += tuple(card for card in ctx.game.zones["exile"] if card not in before)


@fault(
    "link-goes-by-name",
    "A card exiled with a permanent counts as exiled with every permanent of that name",
    since_2008("419.6j", "614.14 607.5"),
).overriding(zones.link_exiled)
def _link_goes_by_name(right: Right, game: Game, source: GameObject, card: GameObject) -> None:
    for namesake in dict.fromkeys([source, *game.battlefield]):
        if namesake.now.name == source.now.name:
            right(game, namesake, card)
