"""Combat damage (510)."""

from ..asking import choices, sharing
from ..asking.prompts import asked_again
from ..errors import require
from ..events import carrying_out, damage
from ..events.damage import Deadly
from ..model.abilities import Body, Modifier, Resolving
from ..model.context import Context
from ..model.events import Damage
from ..model.game import Game
from ..model.objects import Entity, GameObject, Player
from ..queries import departed, modifiers, values
from ..table import rule
from ..tracking import triggers
from . import blocking


def _fighters(game: Game) -> list[GameObject]:
    return [*game.combat.attacking, *game.combat.blocking]


@rule("510.4")
def anyone_strikes_first(game: Game) -> bool:
    return any(modifiers.has(game, creature, StrikesFirst) for creature in _fighters(game))


@rule("120.2a", "510.1", "510.2")
async def assign_and_deal(game: Game, *, first_strike: bool) -> None:
    events: list[Damage] = []
    striking = those_who_strike(game, first_strike=first_strike)
    for creature in sorted(
        striking, key=lambda one: (one not in game.combat.attacking, modifiers.has(game, one, Tramples))
    ):
        shares = await _assignment(game, creature, events)
        events += [Damage(recipient, amount, creature, combat=True) for recipient, amount in shares.items()]
    events = [event for event in events if event.source in _fighters(game)]  # someone may have conceded
    if events and uses_the_stack(game):
        _put_on_stack(game, events)
    else:
        await carrying_out.happen(game, *damage.joined(events))


def uses_the_stack(game: Game) -> bool:
    """310.1 of 2008."""
    return game.edition.combat_damage_uses_the_stack


def _put_on_stack(game: Game, events: list[Damage]) -> None:
    ability, source = Resolving(Body(()), text="Combat damage"), events[0].source
    obj, announcement = triggers.ability_object(Context(game, source, source.controller, ability), ability)
    announcement.combat_damage = tuple(events)
    game.stack.append(obj)


@rule("510.1b", "510.1c", "510.1d", "702.19d", "702.19f")
def recipients(game: Game, creature: GameObject) -> list[Entity]:
    """Its blockers in order and then, if it is unblocked or has trample, what it attacks."""
    state = game.combat
    if creature in state.blocking:
        return [*state.blocking[creature]]
    defender = state.attacking.get(creature)
    blockers: list[Entity] = [*state.blockers_of.get(creature, ())]
    gets_through = creature not in state.blockers_of or modifiers.has(game, creature, Tramples)
    gone = isinstance(defender, Player) and not departed.can_be_assigned_damage(game, defender)
    found = [*blockers, defender] if defender and gets_through and not gone else blockers
    if modifiers.has(game, creature, TramplesOverPlaneswalkers) and state.sent_at_planeswalker[creature]:
        found.append(state.defender_of[creature])  # 702.19c, 702.19e
    return found


class TramplesOverPlaneswalkers(Modifier, frozen=True):
    pass


@rule("702.19c")
def passes_the_planeswalker(
    game: Game, creature: GameObject, shares: dict[Entity, int], earlier: list[Damage]
) -> bool:
    """Whether any damage for its controller comes after as much as its loyalty."""
    attacked = game.combat.attacking.get(creature)
    if not isinstance(attacked, GameObject) or not shares.get(attacked.controller):
        return True
    by_others = sum(one.amount for one in earlier if one.subject is attacked)
    return shares[attacked] + by_others >= values.counters(attacked, "loyalty")


@asked_again
async def _assignment(game: Game, creature: GameObject, earlier: list[Damage]) -> dict[Entity, int]:
    among, power = recipients(game, creature), amount_assigned(game, creature)
    if power and (defender := await _past_its_blockers(game, creature)):
        return {defender: power}
    if len(among) < 2 or not power:
        return dict.fromkeys(among[:1], power)

    def is_legal(shares: dict[Entity, int]) -> bool:
        return is_legal_assignment(game, creature, dict.fromkeys(among, 0) | shares, earlier)

    def check(shares: dict[Entity, int]) -> None:
        require(is_legal(shares), "lethal damage must be assigned first")

    can_spread = any(is_legal({among[0]: power - 1, other: 1}) for other in among[1:])
    text = f"Assign {creature}'s combat damage"
    shares = await sharing.divide(
        game, who_assigns(game, creature), creature, text, power, among if can_spread else among[:1], check
    )
    return {recipient: amount for recipient, amount in shares.items() if amount}


class Bands(Modifier, frozen=True):
    """Its controller assigns the combat damage of the creatures that it fights."""


@rule("702.22j", "702.22k")
def who_assigns(game: Game, creature: GameObject) -> Player:
    fought = game.combat.blockers_of.get(creature) or game.combat.blocking.get(creature, [])
    return next((one for one in fought if modifiers.has(game, one, Bands)), creature).controller


@rule("510.1c", "510.1e")
def is_legal_assignment(
    game: Game, creature: GameObject, shares: dict[Entity, int], earlier: list[Damage]
) -> bool:
    if not passes_the_planeswalker(game, creature, shares, earlier):
        return False
    blockers = game.combat.blockers_of.get(creature) or game.combat.blocking.get(creature, [])
    is_lethal = [shares[blocker] >= lethal(game, creature, blocker, earlier) for blocker in blockers]
    if any(amount for recipient, amount in shares.items() if recipient not in blockers):
        return all(is_lethal)  # 702.19b
    in_order = all(all(is_lethal[:at]) for at, blocker in enumerate(blockers) if shares[blocker])
    return (
        in_order
        or not blocking.blockers_are_ordered(game)
        or who_assigns(game, creature) is not creature.controller
    )


class StrikesFirst(Modifier, frozen=True):
    and_again: bool = False


class Tramples(Modifier, frozen=True):
    pass


@rule("510.4", "702.4b", "702.4c", "702.4d", "702.4e", "702.7b", "702.7c", "702.7d")
def those_who_strike(game: Game, *, first_strike: bool) -> list[GameObject]:
    struck = game.combat.struck_first
    if first_strike:
        struck.update(one for one in _fighters(game) if modifiers.has(game, one, StrikesFirst))
        return [one for one in _fighters(game) if one in struck]
    again = [one for one in struck if any(how.and_again for how, _ in modifiers.of(game, one, StrikesFirst))]
    return [one for one in _fighters(game) if one not in struck or one in again]


@rule("120.2a", "302.4a", "510.1a")
def amount_assigned(game: Game, creature: GameObject) -> int:
    if modifiers.has(game, creature, AssignsNothing):
        return 0
    by_toughness = modifiers.has(game, creature, AssignsToughness)
    return max(0, values.toughness(creature) if by_toughness else values.power(creature))


@rule("702.19b")
def lethal(game: Game, source: GameObject, creature: GameObject, earlier: list[Damage]) -> int:
    """Counting the damage that is marked on it, and what others are assigning to it."""
    others = [one for one in earlier if one.subject is creature and one.amount]
    if any(modifiers.has(game, one.source, Deadly) for one in others):
        return 0
    needed = max(0, values.toughness(creature) - creature.damage - sum(one.amount for one in others))
    if modifiers.has(game, source, Deadly):
        return min(needed, 1)  # 702.2c
    return needed


class AssignsToughness(Modifier, frozen=True):
    pass


class AssignsNothing(Modifier, frozen=True):
    pass


class MayIgnoreBlockers(Modifier, frozen=True):
    """It may assign its damage as though it weren't blocked."""


@rule("609.4")
async def _past_its_blockers(game: Game, creature: GameObject) -> Entity | None:
    defender = game.combat.attacking.get(creature)
    if defender and creature in game.combat.blockers_of:
        for _, ctx in modifiers.of(game, creature, MayIgnoreBlockers)[:1]:
            if await choices.accept(
                ctx, who_assigns(game, creature), "Assign its damage as though it weren't blocked?"
            ):
                return defender
    return None
