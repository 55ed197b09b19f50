"""Declaring attackers (508)."""

from collections.abc import Iterator
from itertools import product
from math import prod

from mtgconform.protocol import Choice, Declare, Option

from ..asking import asking, defenders
from ..asking.prompts import Prompt, asked_again, of_kind
from ..errors import IllegalError, UnsupportedError, require
from ..events import carrying_out, permanents
from ..model.abilities import Ability, Against, Modifier, Price
from ..model.context import Context
from ..model.events import Attacks
from ..model.game import Game
from ..model.objects import Entity, GameObject
from ..model.references import ONE
from ..model.tree import Amount, Instruction
from ..queries import finding, modifiers
from ..table import rule
from ..tracking import fighters, triggers
from . import bills, paying
from .bills import Bill

Attack = dict[GameObject, Entity]
MOST_TRIALS = 200_000


class CantAttack(Against, frozen=True):
    """It can't attack `those` players and permanents, or at all."""

    by_keyword: bool = False


class AttacksDespiteDefender(Modifier, frozen=True):
    pass


class MustAttack(Against, frozen=True):
    """It attacks if able: one of `those`, or anything."""

    once_per_player: bool = False  # however many of one player's effects say so


class CantAttackAlone(Modifier, frozen=True):
    pass


class AttacksAmongFew(Against, frozen=True):
    """No more than so many creatures can attack `those`, or attack at all."""

    most: int = 1


class StaysUntapped(Modifier, frozen=True):
    """Attacking doesn't tap it."""


class AttackCost(Against, frozen=True):
    """It can't attack `those` unless this is paid, so many times."""

    price: Price = Price()
    amount: Amount = ONE


@rule("508.1a", "508.1c")
def open_to(game: Game, creature: GameObject) -> list[Entity]:
    """What it could attack, as far as it alone is concerned."""
    if creature.tapped or permanents.is_summoning_sick(game, creature):
        return []  # 508.1a
    waived = modifiers.has(game, creature, AttacksDespiteDefender)
    bans = [
        (one, ctx)
        for subject in (creature, creature.controller)
        for one, ctx in modifiers.of(game, subject, CantAttack)
        if not (one.by_keyword and waived)
    ]
    return [
        defender
        for defender in defenders.possible(game, creature.controller)
        if not any(not one.those or one.those.fits(ctx, defender) for one, ctx in bans)
    ]


@rule("508.1c", "802.3a")
def keeps_to_restrictions(game: Game, attack: Attack) -> bool:
    if len(attack) == 1 and modifiers.has(game, next(iter(attack)), CantAttackAlone):
        return False  # 506.5
    return all(
        sum(not one.those or one.those.fits(ctx, defender) for defender in attack.values()) <= one.most
        for creature in attack
        for one, ctx in modifiers.of(game, creature, AttacksAmongFew)
    )


@rule("508.1d")
def requirements_obeyed(game: Game, attack: Attack) -> int:
    return len(
        {
            (creature, one, ctx.controller if one.once_per_player else n)  # 701.15c, 701.15d
            for creature, defender in attack.items()
            for n, (one, ctx) in enumerate(modifiers.of(game, creature, MustAttack))
            if not one.those or one.those.fits(ctx, defender)
        }
    )


def _costs(game: Game, creature: GameObject, defender: Entity) -> list[Price]:
    return [
        one.price
        for one, ctx in modifiers.of(game, creature, AttackCost)
        if not one.those or one.those.fits(ctx, defender)
        for _ in range(one.amount.count(ctx))
    ]


@rule("508.1d")
def most_requirements(game: Game, able: dict[GameObject, list[Entity]]) -> int:
    """Nobody has to pay a cost in order to obey one."""
    free = {
        creature: options
        for creature, defenders in able.items()
        if (options := [one for one in defenders if not _costs(game, creature, one)])
    }
    best = {
        creature: max(options, key=lambda one: requirements_obeyed(game, {creature: one}))
        for creature, options in free.items()
    }
    most = requirements_obeyed(game, best)
    if not most or keeps_to_restrictions(game, best):
        return most
    if prod(len(options) + 1 for options in free.values()) > MOST_TRIALS:
        raise UnsupportedError("a way to weigh so many attacking requirements")
    attacks = (
        {creature: defender for creature, defender in zip(free, chosen, strict=True) if defender}
        for chosen in product(*([None, *options] for options in free.values()))
    )
    return max(requirements_obeyed(game, one) for one in attacks if keeps_to_restrictions(game, one))


@asked_again
@rule("302.5", "506.2b", "508.1a")
async def _choose(game: Game) -> tuple[Attack, Declare]:
    side = game.turn.side
    able = {one: options for one in finding.creatures_of(game, side) if (options := open_to(game, one))}

    def read(choice: Choice) -> tuple[Attack, Declare]:
        declared, attack = of_kind(choice, Declare), {}
        for creature_id, defender_id in declared.pairs:
            creature, defender = game.named_object(creature_id), game.find(defender_id)
            if defender is None or defender not in able.get(creature, ()) or creature in attack:
                raise IllegalError(f"{creature} can't attack {defender}")
            attack[creature] = defender
        require(keeps_to_restrictions(game, attack), "that attack breaks a restriction")
        require(requirements_obeyed(game, attack) >= most_requirements(game, able), "a creature must attack")
        for ctx, bill in _bills(game, attack):
            require(
                paying.can_afford(ctx, bill, with_anything=declared.pay is not None),
                "the cost to attack can't be paid",
            )
        return attack, declared

    prompt = Prompt(
        "attackers", "Declare attackers", read, None, tuple(Option(id=one.id) for one in able), 0, len(able)
    )
    return await asking.ask(game, side, prompt) if able else ({}, Declare(pairs=()))


@rule("508.1h")
def _bills(game: Game, attack: Attack) -> Iterator[tuple[Context, Bill]]:
    for player in game.turn.side:
        theirs = [one for one in attack if one.controller is player]
        if prices := [price for one in theirs for price in _costs(game, one, attack[one])]:
            ctx = Context(game, theirs[0], player, Ability())
            yield ctx, bills.total(ctx, sum(prices, Price()))


@rule("508.1")
async def declare(game: Game) -> None:
    attack, declared = await _choose(game)
    for creature in attack:
        if not modifiers.has(game, creature, StaysUntapped):
            permanents.tap(game, creature)  # 508.1f
    for ctx, bill in list(_bills(game, attack)):
        await paying.pay(ctx, bill, declared.pay)  # 508.1i, 508.1j
    attack = {creature: defender for creature, defender in attack.items() if creature.is_permanent}
    for creature, defender in attack.items():
        fighters.set_attacking(game, creature, defender)  # 508.1k
        if modifiers.has(game, creature, MustAttack):
            game.combat.compelled.add(creature)  # 506.6
    for creature in attack:
        for optional, ctx in modifiers.of(game, creature, AsItAttacks):
            await carrying_out.follow(ctx, optional.instruction)  # 508.1g
    await carrying_out.catch_up(game)
    game.batch += 1
    for creature, defender in attack.items():
        triggers.notice(game, Attacks(creature, defender))  # 508.1m, 508.2a, 508.3a


class AsItAttacks(Modifier, frozen=True):
    """An optional cost to attack with it."""

    instruction: Instruction
