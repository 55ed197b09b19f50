"""Faults in regeneration and redirection (614.8, 614.9)."""

from typing import Any

from msgspec.structs import replace

from ..model.abilities import Ability, Replacement
from ..model.context import Context, Effect
from ..model.events import (
    Damage,
    Destroy,
    Move,
    Proposed,
)
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from ..phrases import filters as a
from ..phrases import replacements as instead
from ..rules import (
    effects,
    permanents,
    prevention,
    replacement,
)
from ..rules.prompts import InterruptedByActionError
from ..rules.replacement import Candidate
from ._seeding import Right, fault, since_2008


@fault(
    "regeneration-works-from-the-stack",
    "A regeneration ability protects its creature as soon as it is activated",
    since_2008("419.4", "614.4"),
).overriding(replacement.watching)
def _works_from_the_stack(right: Right, game: Game, event: Proposed) -> Any:
    unresolved = [obj.announcement for obj in game.stack if obj.announcement]
    early = [
        Effect(instead.regeneration_of(a.THIS), one.ctx)
        for one in unresolved
        if isinstance(event, Destroy) and "Regenerate" in one.ability.text
    ]
    return right(game, event) or early


@fault(
    "regeneration-stops-only-lethal-damage",
    "A regeneration shield does nothing against an effect that destroys",
    since_2008("419.6b", "614.8 701.19a"),
).overriding(replacement.applies)
def _only_lethal_damage(right: Right, game: Game, effect: Candidate, event: Proposed) -> bool:
    return not (isinstance(event, Destroy) and event.cause) and right(game, effect, event)


@fault(
    "regeneration-taps-at-once",
    "A creature is tapped when its regeneration shield is made, not when it is used",
    since_2008("419.6b", "614.8 701.19a"),
).overriding(effects.begin)
def _taps_at_once(right: Right, ctx: Context, ability: Ability, *rest: Any, **named: Any) -> None:
    right(ctx, ability, *rest, **named)
    if isinstance(ability, Replacement) and ability.event is Destroy:
        for permanent in ctx.game.effects[-1].locked or ():
            if isinstance(permanent, GameObject):
                permanents.tap(ctx.game, permanent)


@fault(
    "regenerated-creature-stays-in-combat",
    "A creature that regenerates goes on attacking or blocking",
    since_2008("419.6b", "614.8 701.19a"),
).overriding(permanents.regenerate)
def _stays_in_combat(right: Right, game: Game, permanent: GameObject) -> None:
    permanent.damage, permanent.deathtouched = 0, False
    permanents.tap(game, permanent)


@fault(
    "regeneration-cancels-damage-triggers",
    "Damage to a creature that regenerates counts as never dealt",
    since_2008("419.6b", "614.8"),
).overriding(permanents.regenerate)
def _cancels_triggers(right: Right, game: Game, permanent: GameObject) -> None:
    right(game, permanent)
    game.triggered = [
        obj for obj in game.triggered if not (obj.announcement and permanent in obj.announcement.ctx.it)
    ]


_any_death = fault(
    "regeneration-stops-sacrifice",
    "A regeneration shield replaces any trip to the graveyard, a sacrifice too",
    since_2008("419.6b", "614.8"),
)


@_any_death.overriding(replacement.watching)
def _watches_any_death(right: Right, game: Game, event: Proposed) -> Any:
    dies = isinstance(event, Move) and event.subject.is_permanent and event.to == "graveyard"
    return right(game, event) + [e for e in game.at_work(Replacement) if dies and e.ability.event is Destroy]


@_any_death.overriding(replacement.applies)
def _applies_to_any_death(right: Right, game: Game, effect: Candidate, event: Proposed) -> Any:
    if isinstance(event, Move) and effect.ability.event is Destroy:
        event = Destroy(event.subject)
    return right(game, effect, event)


fault(
    "redirection-needs-no-recipient",
    "Damage is redirected, and so lost, although what it would go to has left or can't be dealt damage",
    since_2008("419.6c", "614.9"),
).answering(prevention.can_redirect_to, True)


@fault(
    "redirection-outlives-its-player",
    "Damage on its way to a player who leaves is still redirected, by the newest effect",
    {"2026-04": ["614.9"]},
).overriding(replacement.choose)
async def _outlives_its_player(right: Right, game: Game, event: Proposed, candidates: list[Candidate]) -> int:
    try:
        return int(await right(game, event, candidates))
    except InterruptedByActionError:
        if event.subject.present or not isinstance(event.subject, Player):
            raise
        return candidates.index(max(candidates, key=lambda effect: effect.timestamp))


@fault(
    "redirected-damage-is-new-damage",
    "Redirected damage is dealt by the redirecting card, and is not combat damage",
    since_2008("419.6c", "614.9"),
).overriding(prevention.redirect)
def _is_new_damage(right: Right, ctx: Context, event: Damage, amount: int, recipient: Entity) -> list[Damage]:
    return [
        replace(part, source=ctx.source, combat=False) if part.subject is recipient else part
        for part in right(ctx, event, amount, recipient)
    ]


@fault(
    "redirected-damage-triggers-nothing",
    "Damage redirected to a creature is marked on it with no event that abilities could see",
    since_2008("419.5 419.6c", "614.6 614.9"),
).overriding(prevention.redirect)
def _triggers_nothing(right: Right, ctx: Context, event: Damage, amount: int, recipient: Entity) -> Any:
    parts = right(ctx, event, amount, recipient)
    if isinstance(recipient, Player) or "Creature" not in recipient.now.types:
        return parts
    recipient.damage += amount
    return [part for part in parts if part.subject is not recipient]
