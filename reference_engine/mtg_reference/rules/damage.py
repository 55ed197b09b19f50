"""Dealing damage (120), and the rules that modify it on their own."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from ..model.abilities import Replacement
from ..model.context import Context, Effect
from ..model.events import Damage, DealsDamage, IsDealtDamage, Proposed, PutCounters
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from ..table import rule
from . import choices, happening, influence, life, permanents, players, prevention, protection, triggers


def can_be_dealt_damage(entity: Entity) -> bool:
    """120.1a."""
    if isinstance(entity, Player):
        return entity.present
    return entity.is_permanent and bool(entity.now.types & {"Creature", "Planeswalker"})


@rule("120.8", "614.7a", when=False)
def is_damage(game: Game, damage: Damage) -> bool:
    return damage.amount > 0


def _by_source_and_recipient(events: Sequence[Damage]) -> list[Damage]:
    """All that one source deals to one recipient at once is one event, however it came about."""
    joined: dict[tuple[GameObject, Entity], Damage] = {}
    for event in events:
        if can_be_dealt_damage(event.subject):
            ends = event.source, event.subject
            earlier = joined.get(ends)
            joined[ends] = replace(earlier, amount=earlier.amount + event.amount) if earlier else event
    return list(joined.values())


async def propose(game: Game, events: Sequence[Damage]) -> int:
    """Gives how much was dealt in the end."""
    dealt = await happening.happen(game, *_by_source_and_recipient(events))
    return sum(event.amount for event in dealt)


async def deal(game: Game, events: list[Damage]) -> None:
    events = _by_source_and_recipient(events)
    by_source: Counter[GameObject] = Counter()
    by_recipient: Counter[Entity] = Counter()
    for event in events:
        by_source[event.source] += event.amount
        by_recipient[event.subject] += event.amount
        triggers.notice(game, event)
    for source, amount in by_source.items():
        triggers.notice(game, DealsDamage(source, amount))
    for recipient, amount in by_recipient.items():
        triggers.notice(game, IsDealtDamage(recipient, amount))
    for event in events:
        if isinstance(event.subject, Player):
            to_player(game, event.subject, event)
            continue
        if "Planeswalker" in event.subject.now.types:
            to_planeswalker(game, event.subject, event)
        if "Creature" in event.subject.now.types:
            await to_creature(game, event.subject, event)
    for source, amount in by_source.items():
        if "lifelink" in source.now.keywords:
            await life.gain(game, source.controller, amount)  # 120.3f


@rule(
    "119.2",
    "120.3a",
    provided={"120.3b": lambda game, player, damage: "infect" in damage.source.now.keywords},
)
def to_player(game: Game, player: Player, damage: Damage) -> None:
    if "infect" in damage.source.now.keywords:
        player.totals.poison += damage.amount
    else:
        player.totals.life -= damage.amount


@rule("120.3c", "306.8")
def to_planeswalker(game: Game, planeswalker: GameObject, damage: Damage) -> None:
    permanents.remove_counters(game, planeswalker, "loyalty", damage.amount)


@rule("120.3e", provided={"120.3d": lambda game, creature, damage: "infect" in damage.source.now.keywords})
async def to_creature(game: Game, creature: GameObject, damage: Damage) -> None:
    creature.deathtouched |= "deathtouch" in damage.source.now.keywords
    if "infect" in damage.source.now.keywords:
        await happening.happen(game, PutCounters(creature, "-1/-1", damage.amount, by_effect=False))
    else:
        creature.damage += damage.amount


def effects_from_rules(game: Game, damage: Damage) -> list[Effect[Replacement]]:
    recipient = damage.subject
    if isinstance(recipient, Player):
        controller = damage.source.controller
        offered = planeswalkers_to_redirect_to(game, damage)
        return (
            [Effect(_REDIRECTION, Context(game, damage.source, controller, _REDIRECTION))] if offered else []
        )
    if protection.is_protected(game, recipient, damage.source):
        return [Effect(_PROTECTION, Context(game, recipient, recipient.controller, _PROTECTION))]
    return []


@rule()
def planeswalkers_to_redirect_to(game: Game, damage: Damage) -> list[GameObject]:
    """212.9g of 2008. Today there are none (306.7)."""
    if not game.edition.damage_redirects_to_planeswalkers or damage.combat:
        return []
    player, dealer = damage.subject, damage.source.controller
    if not isinstance(player, Player) or not players.are_opponents(game, dealer, player):
        return []
    theirs = [obj for obj in game.battlefield if obj.controller is player and "Planeswalker" in obj.now.types]
    return [obj for obj in theirs if influence.can_choose(game, dealer, obj)]


async def _offer_redirection(effect: Effect[Replacement], events: list[Damage]) -> list[Proposed]:
    ctx = effect.ctx
    offered = planeswalkers_to_redirect_to(ctx.game, events[0])
    picked = await choices.pick(ctx.game, ctx.controller, ctx, "Redirect it to a planeswalker?", offered, 0)
    return [replace(event, subject=picked[0]) if picked else event for event in events]


async def _prevent(effect: Effect[Replacement], events: list[Damage]) -> list[Proposed]:
    return [rest for event in events for rest in prevention.prevent(effect.ctx, event, event.amount)]


_REDIRECTION = Replacement(
    text="Redirect the damage to a planeswalker",
    event=Damage,
    applies=lambda ctx, damage: True,
    replace=_offer_redirection,
)
_PROTECTION = Replacement(
    text="Protection",
    event=Damage,
    applies=lambda ctx, damage: True,
    replace=_prevent,
    prevents=True,
    names="recipient",
)
