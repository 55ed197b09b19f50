"""Effects that change, redirect or prevent damage."""

from collections.abc import Awaitable, Callable, Sequence

from msgspec.structs import replace

from ...model.abilities import Ends, Filter, Instruction, Replacement, Selector
from ...model.context import Context, Effect
from ...model.events import Damage, Proposed
from ...rules import prevention, replacement
from .. import filters as a

_Effect = Effect[Replacement]
_Replace = Callable[[_Effect, list[Damage]], Awaitable[Sequence[Proposed]]]


def _watching(
    by: Filter | None,
    to: Filter | None,
    change: _Replace,
    *,
    prevents: bool = False,
    once: bool = False,
    also: Callable[[Context, Damage], bool] = lambda ctx, damage: True,
) -> Replacement:
    """`by` and `to` are None where the text does not name that end of the damage."""

    def applies(ctx: Context, damage: Damage) -> bool:
        if to and not to.fits(ctx, damage.subject):
            return False
        return (not by or prevention.source_qualifies(ctx, damage.source, by)) and also(ctx, damage)

    names: Ends = "both" if bool(by) == bool(to) else "source" if by else "recipient"
    return Replacement(
        event=Damage, applies=applies, replace=change, prevents=prevents, once=once, names=names
    )


def damage_becomes(new_amount: Callable[[int], int], *, by: Filter = a.ANYTHING) -> Replacement:
    async def change(effect: _Effect, events: list[Damage]) -> list[Damage]:
        return [replace(event, amount=new_amount(event.amount)) for event in events]

    return _watching(by, a.ANYTHING, change)


def of_damage(to: Filter, *instructions: Instruction) -> Replacement:
    """Do these in its place; "that much" is its amount."""

    async def change(effect: _Effect, events: list[Damage]) -> list[Proposed]:
        return [
            replacement.instead(effect, events[0], *instructions, that_much=sum(e.amount for e in events))
        ]

    return _watching(None, to, change)


async def _shares(effect: _Effect, events: list[Damage], each: int | None) -> dict[Damage, int]:
    """How much of each event the effect takes: what its shield has left, so much of each, or all."""
    if effect.remaining:
        return await prevention.drain_shield(effect.ctx.game, effect, events)
    if each is not None:
        return prevention.prevent_from_each(effect.ctx, events, each)
    return {event: event.amount for event in events}


def prevent(
    *,
    by: Filter | None = None,
    to: Filter | None = None,
    combat_only: bool = False,
    each: int | None = None,
    once: bool = False,
    then: Instruction | None = None,
) -> Replacement:
    """In `then`, "it" is the recipient and "that much" is what was prevented."""

    async def change(effect: _Effect, events: list[Damage]) -> list[Proposed]:
        shares = await _shares(effect, events, each)
        left = [rest for event in events for rest in prevention.prevent(effect.ctx, event, shares[event])]
        rider = [replacement.instead(effect, events[0], then, that_much=sum(shares.values()))] if then else []
        return [*left, *rider]

    return _watching(
        by, to, change, prevents=True, once=once, also=lambda ctx, d: d.combat or not combat_only
    )


def redirect(away_from: Filter, onto: Selector) -> Replacement:
    async def change(effect: _Effect, events: list[Damage]) -> list[Damage]:
        ctx, recipient = effect.ctx, onto(effect.ctx)[0]
        shares = await _shares(effect, events, None)
        return [
            part for event in events for part in prevention.redirect(ctx, event, shares[event], recipient)
        ]

    def has_somewhere_to_go(ctx: Context, damage: Damage) -> bool:
        return any(prevention.can_redirect_to(ctx, recipient) for recipient in onto(ctx))

    return _watching(None, away_from, change, also=has_somewhere_to_go)
