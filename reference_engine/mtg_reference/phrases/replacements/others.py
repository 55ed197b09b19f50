"""Effects that replace draws, zone changes, turns and the rest."""

from collections.abc import Callable

from msgspec.structs import replace

from mtgconform.protocol import Step, Zone

from ...model import events
from ...model.abilities import Filter, Instruction, Replacement, Test, Tier
from ...model.context import Context, Effect
from ...model.events import Move, Proposed
from ...rules import choices, permanents, replacement, turns, zones
from .. import filters as a

_Effect = Effect[Replacement]


def _always(ctx: Context) -> bool:
    return True


def _of(
    kind: type[Proposed], who: Filter, instructions: tuple[Instruction, ...], when: Test, once: bool = False
) -> Replacement:
    async def change(effect: _Effect, proposed: list[Proposed]) -> list[Proposed]:
        amount = proposed[0].amount if isinstance(proposed[0], events.GainLife) else 0
        return [replacement.instead(effect, proposed[0], *instructions, that_much=amount)]

    return Replacement(
        event=kind,
        applies=lambda ctx, event: who.fits(ctx, event.subject) and when(ctx),
        replace=change,
        once=once,
    )


def of_drawing(
    who: Filter, *instructions: Instruction, when: Test = _always, once: bool = False
) -> Replacement:
    return _of(events.Draw, who, instructions, when, once)


def of_gaining_life(who: Filter, *instructions: Instruction) -> Replacement:
    return _of(events.GainLife, who, instructions, _always)


def of_losing_the_game(who: Filter, *instructions: Instruction) -> Replacement:
    return _of(events.Lose, who, instructions, _always)


def of_finding(searcher: Filter, *instructions: Instruction) -> Replacement:
    """In a search of their own library. "It" is the card."""
    found_by = a.object_that(
        lambda ctx, card: card.owner.searching is card.owner and searcher.fits(ctx, card.owner)
    )
    return _of(events.Find, found_by, instructions, _always)


def as_turned_face_up(*instructions: Instruction) -> Replacement:
    async def change(effect: _Effect, proposed: list[Proposed]) -> list[Proposed]:
        return [*proposed, replacement.instead(effect, proposed[0], *instructions)]

    return Replacement(event=events.TurnFaceUp, applies=lambda ctx, event: True, replace=change, itself=True)


def regeneration_of(description: Filter) -> Replacement:
    async def change(effect: _Effect, destructions: list[events.Destroy]) -> list[Proposed]:
        async def regenerate(ctx: Context) -> None:
            permanents.regenerate(ctx.game, destructions[0].subject)

        return [replacement.instead(effect, destructions[0], regenerate)]

    def applies(ctx: Context, destruction: events.Destroy) -> bool:
        return destruction.can_regenerate and description.fits(ctx, destruction.subject)

    return Replacement(event=events.Destroy, applies=applies, replace=change, once=True)


def sent_to(
    zone: Zone,
    description: Filter | None,
    *,
    instead_of: Zone | None = "graveyard",
    linked: bool = False,
    tier: Tier = Tier.OTHER,
) -> Replacement:
    """With no description, its own card from anywhere. One sent to a library is shuffled in."""

    def applies(ctx: Context, move: Move) -> bool:
        on_its_way = move.to == instead_of if instead_of else move.to != zone
        return on_its_way and (description is None or description.fits(ctx, move.subject))

    async def change(effect: _Effect, moves: list[Move]) -> list[Move]:
        zones.send_elsewhere(effect.ctx.game, moves[0], zone)
        moves[0].then_shuffle = zone == "library"
        moves[0].exiled_by = effect.ctx.source if linked else None
        return moves

    return Replacement(event=Move, applies=applies, replace=change, itself=description is None, tier=tier)


def counters_become(
    new_amount: Callable[[int], int], on: Filter, *, by_effect_only: bool = False
) -> Replacement:
    def applies(ctx: Context, event: events.PutCounters) -> bool:
        return on.fits(ctx, event.subject) and (event.by_effect or not by_effect_only)

    async def change(effect: _Effect, proposed: list[events.PutCounters]) -> list[Proposed]:
        # 614.16: from here on, an effect is what puts them there.
        return [replace(event, amount=new_amount(event.amount), by_effect=True) for event in proposed]

    return Replacement(event=events.PutCounters, applies=applies, replace=change)


def tokens_become(new_amount: Callable[[int], int], under: Filter) -> Replacement:
    async def change(effect: _Effect, proposed: list[events.CreateTokens]) -> list[Proposed]:
        return [replace(event, amount=new_amount(event.amount)) for event in proposed]

    return Replacement(
        event=events.CreateTokens, applies=lambda ctx, e: under.fits(ctx, e.subject), replace=change
    )


def skip(
    kind: type[Proposed],
    who: Filter,
    *,
    step: Step | None = None,
    once: bool = False,
    optional: bool = False,
    when: Test = _always,
    then: Instruction | None = None,
) -> Replacement:
    """A draw, a step, a combat phase or a turn. A team that shares turns skips those together (805.8)."""

    def applies(ctx: Context, event: events.Draw | events.BeginStep) -> bool:
        whose = (event.subject,) if kind is events.Draw else event.subject.side
        right_step = not isinstance(event, events.BeginStep) or event.step == step
        return right_step and any(who.fits(ctx, player) for player in whose) and when(ctx)

    async def change(effect: _Effect, proposed: list[Proposed]) -> list[Proposed]:
        ctx = effect.ctx
        if optional and not await choices.accept(ctx, ctx.controller, "Skip it?"):
            return proposed
        if then:
            ctx.game.after_skip.append(replacement.instead(effect, proposed[0], then))
        return turns.skip(ctx.game, proposed)

    return Replacement(event=kind, applies=applies, replace=change, once=once)
