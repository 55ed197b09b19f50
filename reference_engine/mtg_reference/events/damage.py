"""Dealing damage (120)."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec.structs import replace

from ..asking import choices
from ..model.abilities import Modifier, Replacement
from ..model.context import Context, Effect
from ..model.events import Damage, Event, GainLife, LoseLife, Proposed, PutCounters
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from ..queries import commanders, modifiers, players, values
from ..table import rule
from ..tracking import triggers
from . import carrying_out, counters
from .carrying_out import carries_out
from .replacement import rule_effects


class DamageAsCounters(Modifier, frozen=True):
    """This source's damage gives -1/-1 counters to creatures, and perhaps poison to players."""

    to_players: bool = False


class PoisonedByDamage(Modifier, frozen=True):
    """All damage is dealt to this player as though its source had infect."""


class Deadly(Modifier, frozen=True):
    """Any damage from this source is lethal to a creature."""


class DamageResult(Modifier, frozen=True):
    """A further result of this source's damage. Equal ones are redundant unless they say otherwise."""

    adds_up: ClassVar[bool] = False

    def events(self, ctx: Context, dealt: list[Damage]) -> Sequence[Proposed]:
        raise NotImplementedError


@rule("120.1a")
def can_be_dealt_damage(entity: Entity) -> bool:
    if isinstance(entity, Player):
        return entity.present
    return entity.is_permanent and bool(entity.now.types & {"Creature", "Planeswalker", "Battle"})


def joined(events: Sequence[Damage]) -> list[Damage]:
    """All that one source deals to one recipient at once is one event, however it came about."""
    by_ends: dict[tuple[GameObject, Entity], Damage] = {}
    for event in events:
        if can_be_dealt_damage(event.subject):
            ends = event.source, event.subject
            earlier = by_ends.get(ends)
            by_ends[ends] = replace(earlier, amount=earlier.amount + event.amount) if earlier else event
    return list(by_ends.values())


@carries_out(Damage)
@rule("120.2", "120.4", "120.4b", "120.4d")
async def deal(game: Game, events: list[Damage]) -> None:
    events = joined(events)
    for event in events:
        triggers.notice(game, event)
        commanders.note_damage(game, event)
    for beyond in excesses(game, events):
        triggers.notice(game, beyond)
    results: list[Proposed] = []
    for event in events:
        if isinstance(event.subject, Player):
            results.append(to_player(game, event.subject, event))
        else:
            results += to_permanent(game, event.subject, event)
    for source in dict.fromkeys(event.source for event in events):
        results += further_results(game, source, [event for event in events if event.source is source])
    await carrying_out.happen(game, *as_one_event(results))


@rule("120.4c")
def as_one_event(results: list[Proposed]) -> list[Proposed]:
    """A player loses life once for all the damage, and at the same time as any that they gain."""
    losses: dict[Player, LoseLife] = {}
    for loss in (one for one in results if isinstance(one, LoseLife)):
        gained = sum(
            one.amount for one in results if isinstance(one, GainLife) and one.subject is loss.subject
        )
        losses.setdefault(loss.subject, replace(loss, amount=0, offset=gained)).amount += loss.amount
    lots: dict[tuple[Entity, str], PutCounters] = {}  # from several sources, they are put on together
    for lot in (one for one in results if isinstance(one, PutCounters)):
        lots.setdefault((lot.subject, lot.kind), replace(lot, amount=0)).amount += lot.amount
    others = (one for one in results if not isinstance(one, LoseLife | PutCounters))
    return [*losses.values(), *lots.values(), *others]


@rule("119.2", "120.3a")
def to_player(game: Game, player: Player, event: Damage) -> Proposed:
    infects = any(one.to_players for one, _ in modifiers.of(game, event.source, DamageAsCounters))
    if infects or modifiers.has(game, player, PoisonedByDamage):
        return PutCounters(
            player, event.amount, "poison", False, event.source.controller
        )  # 120.3b, 702.90b, 702.90d
    return LoseLife(player, event.amount, "damage")


@rule("120.3")
def to_permanent(game: Game, permanent: GameObject, event: Damage) -> list[Proposed]:
    if "Planeswalker" in permanent.now.types:
        counters.remove(game, permanent, "loyalty", event.amount)  # 120.3c, 306.8
    if "Battle" in permanent.now.types:
        counters.remove(game, permanent, "defense", event.amount)  # 120.3h, 310.6
    if "Creature" in permanent.now.types:
        permanent.deathtouched |= modifiers.has(game, event.source, Deadly)  # 702.2b, 702.2d, 702.2e
        if modifiers.has(game, event.source, DamageAsCounters):  # 702.80a, 702.80b, 702.80d, 702.90f
            return [PutCounters(permanent, event.amount, "-1/-1", False, event.source.controller)]  # 120.3d
        permanent.damage += event.amount  # 120.3e
    return []


@rule("702.15c", "702.15d", "702.15e", "702.15f")
def further_results(game: Game, source: GameObject, dealt: list[Damage]) -> list[Proposed]:
    found = modifiers.of(game, source, DamageResult)
    counted = {
        n if one.adds_up else type(one): (one, ctx) for n, (one, ctx) in enumerate(found)
    }  # 702.15f, 702.164b
    return [event for one, ctx in counted.values() for event in one.events(ctx, dealt)]


class _Redirection(Replacement, frozen=True):
    def watches(self) -> tuple[type, ...]:
        return (Damage,)

    def applies(self, ctx: Context, event: Damage) -> bool:
        return True

    async def replace(self, effect: Effect[Replacement], events: list[Damage]) -> Sequence[Proposed]:
        ctx = effect.ctx
        offered = planeswalkers_to_redirect_to(ctx.game, events[0])
        picked = await choices.pick(
            ctx.game, ctx.controller, ctx, "Redirect it to a planeswalker?", offered, 0
        )
        return [replace(event, subject=picked[0]) if picked else event for event in events]


@rule_effects(Damage)
def _redirection(game: Game, event: Damage) -> Iterator[Effect[Replacement]]:
    if planeswalkers_to_redirect_to(game, event):
        ability = _Redirection(text="Redirect the damage to a planeswalker")
        yield Effect(ability, Context(game, event.source, event.source.controller, ability))


@rule("306.7")
def planeswalkers_to_redirect_to(game: Game, event: Damage) -> list[GameObject]:
    """212.9g of 2008. Today there are none."""
    if not game.edition.damage_redirects_to_planeswalkers or event.combat:
        return []
    player, dealer = event.subject, event.source.controller
    if not isinstance(player, Player) or not players.are_opponents(game, dealer, player):
        return []
    return [obj for obj in game.battlefield if obj.controller is player and "Planeswalker" in obj.now.types]


class ExcessDamage(Event):
    amount: int
    combat: bool
    by: GameObject | None  # the spell or ability

    def size(self) -> int:
        return self.amount


@rule("120.4a", "120.10")
def excess(game: Game, permanent: GameObject, dealt: Sequence[Damage]) -> int:
    """The greatest excess for any of its types."""
    types, enough = permanent.now.types, []
    if "Creature" in types:
        lethal = max(0, values.toughness(permanent) - permanent.damage)
        is_deadly = any(modifiers.has(game, one.source, Deadly) for one in dealt)
        enough.append(min(lethal, 1) if is_deadly else lethal)
    enough += [
        values.counters(permanent, kind)
        for has, kind in (("Planeswalker", "loyalty"), ("Battle", "defense"))
        if has in types
    ]
    return max(0, sum(one.amount for one in dealt) - min(enough))


def excesses(game: Game, events: list[Damage]) -> Iterator[ExcessDamage]:
    for permanent in dict.fromkeys(one.subject for one in events if isinstance(one.subject, GameObject)):
        dealt = [one for one in events if one.subject is permanent]
        if amount := excess(game, permanent, dealt):
            yield ExcessDamage(
                permanent, amount, dealt[0].combat, dealt[0].cause.on_stack if dealt[0].cause else None
            )
