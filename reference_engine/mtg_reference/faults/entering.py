"""Faults in the effects that change how a permanent enters (614.1c, 614.1d, 614.12)."""

from functools import partial
from typing import Any, TypeGuard

from msgspec.structs import replace

from ..model.abilities import Replacement, Static, Tier
from ..model.context import Context, Effect
from ..model.events import (
    Move,
    Proposed,
)
from ..model.game import Game
from ..model.objects import GameObject
from ..rules import (
    entering,
    permanents,
    replacement,
)
from ..rules.replacement import Candidate
from ._replacing import by_way_of_the_stack
from ._seeding import Right, fault, since_2008


def _enters(event: Proposed) -> TypeGuard[Move]:
    return isinstance(event, Move) and event.to == "battlefield"


async def _as_a_trigger(
    right: Right, game: Game, effect: Candidate, events: list[Proposed], *, tapping: bool
) -> Any:
    """The permanent enters unchanged, and is changed when a triggered ability resolves."""
    move = events[0]
    if (
        not _enters(move)
        or effect.ability.tier is Tier.CONTROL
        or ("tapped" in effect.ability.text) != tapping
    ):
        return await right(game, effect, events)

    async def change_late(ctx: Context) -> None:
        late = replace(move, counters={})
        await right(game, effect, [late])
        for kind, amount in late.counters.items():
            permanents.add_counters(game, move.result, kind, amount)

    move.applied |= {effect.key}
    by_way_of_the_stack(effect.ctx, change_late)
    return events


fault(
    "as-it-enters-is-a-trigger",
    "Counters, choices and copying that a permanent should enter with come from a trigger",
    since_2008("419.1b", "614.1c"),
).overriding(replacement.apply)(partial(_as_a_trigger, tapping=False))

fault(
    "enters-tapped-is-a-trigger",
    "A permanent that should enter tapped enters untapped, and a trigger taps it",
    since_2008("419.1c", "614.1d"),
).overriding(replacement.apply)(partial(_as_a_trigger, tapping=True))


@fault(
    "token-copy-keeps-the-choice",
    "A token copy makes no choice as it enters, and takes the original's",
    since_2008("419.6i", "614.12"),
).overriding(replacement.watching)
def _token_keeps_the_choice(right: Right, game: Game, event: Proposed) -> Any:
    if not _enters(event) or event.result.kind != "token":
        return right(game, event)
    originals = [obj for obj in game.battlefield if obj.base is event.result.base]
    event.result.chosen = originals[0].chosen if originals else None
    return [effect for effect in right(game, event) if not effect.ability.itself]


@fault(
    "entering-reads-the-old-zone",
    "How a card enters goes by the abilities that it has in the zone it is leaving",
    since_2008("419.6i", "614.12"),
).overriding(replacement.watching)
def _reads_the_old_zone(right: Right, game: Game, event: Proposed) -> Any:
    if not _enters(event):
        return right(game, event)
    had = event.subject.now.abilities
    return [effect for effect in right(game, event) if not effect.ability.itself or effect.ability in had]


@fault(
    "blanket-entry-effect-hits-itself",
    "A permanent's effect on how others enter applies to its own entry",
    since_2008("419.6i", "614.12"),
).overriding(replacement.watching)
def _hits_itself(right: Right, game: Game, event: Proposed) -> Any:
    found = right(game, event)
    if _enters(event):
        new = event.result
        found += [
            Effect(ability, Context(game, new, new.controller, ability))
            for ability in new.now.having(Replacement)
            if ability.event is Move and not ability.itself
        ]
    return found


@fault(
    "entering-forgets-changes-on-the-stack",
    "Effects that changed a spell are left out when deciding how it enters",
    since_2008("419.6i", "614.12"),
).overriding(replacement.applies)
def _forgets_the_stack(right: Right, game: Game, effect: Candidate, event: Proposed) -> Any:
    if _enters(event) and any(event.result in (other.locked or ()) for other in game.at_work(Static)):
        event = replace(event, result=replace(event.result, now=event.result.base))
    return right(game, effect, event)


@fault(
    "entering-ignores-its-own-static-abilities",
    "A permanent's own static abilities are left out when deciding how it enters",
    since_2008("419.6i", "614.12"),
).overriding(entering.counts_while_entering)
def _ignores_its_own(right: Right, game: Game, effect: Effect[Static], arriving: GameObject) -> bool:
    return effect.ctx.source is not arriving and right(game, effect, arriving)


@fault(
    "entering-ignores-other-effects",
    "Other sources' continuous effects are left out when deciding how a permanent enters, as in 2008",
    {"2026-04": ["614.12"]},
).overriding(entering.counts_while_entering)
def _as_in_2008(right: Right, game: Game, effect: Effect[Static], arriving: GameObject) -> bool:
    return effect.ctx.source is arriving or effect.locked is not None


fault(
    "entering-counts-other-effects-in-2008",
    "Other sources' continuous effects count when deciding how a permanent enters, as they do today",
    {"2008-10": ["419.6i"]},
).answering(entering.counts_while_entering, True)
