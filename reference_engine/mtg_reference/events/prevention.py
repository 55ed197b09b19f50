"""Preventing and redirecting damage, shields, and sources of damage (609.7, 614.9, 615)."""

from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec.structs import replace

from ..asking import sharing
from ..asking.prompts import asked_again
from ..errors import require
from ..model.abilities import Against, Ends, Modifier, Replacement, Triggered
from ..model.context import Context, Effect
from ..model.events import Damage, Event, Proposed
from ..model.game import Game
from ..model.objects import Entity, GameObject, player_behind
from ..model.tree import Filter, Trigger
from ..queries import modifiers
from ..table import rule
from ..tracking import triggers
from . import damage, replacement
from .replacement import rule_effects


@rule("615.1", "615.1a", "615.4", "615.6")
def prevent(ctx: Context, event: Damage, amount: int) -> list[Damage]:
    """What is left of the damage."""
    return [replace(event, amount=event.amount - amount)] if amount < event.amount else []


@rule("614.9")
def can_redirect_to(ctx: Context, recipient: Entity) -> bool:
    return damage.can_be_dealt_damage(recipient)


@rule("614.9")
def redirect(ctx: Context, event: Damage, amount: int, recipient: Entity) -> list[Damage]:
    parts = [replace(event, amount=event.amount - amount), replace(event, subject=recipient, amount=amount)]
    return [part for part in parts if part.amount > 0]


@rule("615.7")
@asked_again
async def drain_shield(game: Game, shield: Effect[Replacement], events: list[Damage]) -> dict[Damage, int]:
    """How much of each source's damage the shield takes. The one who is hit chooses."""
    offered: dict[GameObject, int] = {}
    for event in events:
        offered[event.source] = offered.get(event.source, 0) + event.amount
    total = min(shield.remaining, sum(offered.values()))
    player = player_behind(events[0].subject)

    def check(shares: dict[GameObject, int]) -> None:
        require(all(shares[source] <= offered[source] for source in shares), "that source deals less")

    shares = dict.fromkeys(offered, total)
    if len(offered) > 1 and total < sum(offered.values()) and player.present:
        text = "Which damage does the shield take?"
        shares = await sharing.divide(game, player, shield.ctx.source, text, total, list(offered), check)
    taken = {}
    for event in events:
        taken[event] = min(event.amount, shares[event.source], shield.remaining)
        shares[event.source] -= taken[event]
        shield.remaining -= taken[event]
    if not shield.remaining:
        replacement.use_up(game, shield)
    return taken


@rule("609.7", "609.7a", "120.7")
def possible_sources(game: Game) -> list[GameObject]:
    referred: list[Entity] = []
    for announcement in (obj.announcement for obj in game.stack if obj.announcement):
        ctx = announcement.ctx
        referred += [event.source for event in announcement.combat_damage] or [*_spoken_of(ctx), ctx.source]
        referred += [target.entity for target in announcement.targets]
    if not game.edition.waiting_effects_name_no_sources:
        referred += game.zones["command"]
        for ctx in (one.ctx for one in game.effects if isinstance(one.ability, Replacement | Triggered)):
            referred += [*_spoken_of(ctx), *(one.entity for one in chain(*ctx.targets.values()))]
    # A card is offered once: as the object that something refers to, if that is not what it is now.
    found = [*game.battlefield, *(obj for obj in referred if isinstance(obj, GameObject))]
    return list({obj.id: obj for obj in found if obj.kind != "ability"}.values())


@rule("609.7", "609.7a", "400.7c", when=True)
def is_that_source(ctx: Context, source: GameObject, chosen: Entity) -> bool:
    """A chosen permanent spell covers the permanent that it becomes."""
    return chosen in (source, source.was_spell)


@rule("609.7b", "609.7c", "615.9")
def source_qualifies(ctx: Context, source: GameObject, quality: Filter) -> bool:
    """Checked when the damage would be dealt, whatever zone the source is in."""
    return quality.fits(ctx, source)


def _spoken_of(ctx: Context) -> list[Entity]:
    return [*ctx.about.subjects, *(ctx.now(one) for result in ctx.results.values() for one in result.things)]


class Undamaged(Against, frozen=True):
    """Damage that those sources would deal to it is prevented."""


class NoPrevention(Modifier, frozen=True):
    """Such damage to this player, or to what they control, can't be prevented."""

    such: Trigger


class Prevented(Event):
    """Damage that would be dealt to the subject is."""

    amount: int

    def size(self) -> int:
        return self.amount


@rule("615.13")
def notice_prevented(game: Game, recipient: Entity, amount: int) -> None:
    if amount:
        triggers.notice(game, Prevented(recipient, amount))


@rule("615.12", when=False)
def is_preventable(game: Game, event: Damage) -> bool:
    bans = modifiers.of(game, player_behind(event.subject), NoPrevention)
    if any(ban.such.match(ctx, event) for ban, ctx in bans):
        return False
    return event.preventable


class _PreventAll(Replacement, frozen=True):
    prevents = True

    def watches(self) -> tuple[type, ...]:
        return (Damage,)

    def applies(self, ctx: Context, event: Damage) -> bool:
        return is_preventable(ctx.game, event)

    async def replace(self, effect: Effect[Replacement], events: list[Damage]) -> Sequence[Proposed]:
        notice_prevented(effect.ctx.game, events[0].subject, sum(event.amount for event in events))
        return [rest for event in events for rest in prevent(effect.ctx, event, event.amount)]

    def named_ends(self) -> Ends:
        return "recipient"


@rule_effects(Damage)
@rule("609.7c", "702.16e")
def _protection(game: Game, event: Damage) -> Iterator[Effect[Replacement]]:
    for one, ctx in modifiers.of(game, event.subject, Undamaged):
        if not one.those or one.those.fits(ctx, event.source):
            yield Effect(_PreventAll(text="Protection"), ctx)
            return
