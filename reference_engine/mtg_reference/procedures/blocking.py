"""Declaring blockers (509)."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations, product

from mtgconform.protocol import Choice, Declare, Option

from ..asking import asking, choices
from ..asking.prompts import Prompt, asked_again, of_kind
from ..errors import UnsupportedError, require
from ..events import carrying_out
from ..model.abilities import Ability, Against, Modifier, Price
from ..model.context import Context
from ..model.events import BecomesBlocked, Blocks, Event
from ..model.game import Game
from ..model.objects import GameObject, Side
from ..model.references import ONE
from ..model.tree import Amount
from ..queries import finding, modifiers, players
from ..table import rule
from ..tracking import triggers
from . import bills, paying
from .attacking import MOST_TRIALS
from .bills import Bill

Pairs = frozenset[tuple[GameObject, GameObject]]
"""Each is a blocker and an attacker that it blocks."""


class CantBlock(Against, frozen=True):
    """It can't block `those` attackers, or at all."""


class CantBeBlocked(Against, frozen=True):
    """By `those` creatures, or at all."""


class BlockedByNumber(Modifier, frozen=True):
    """If it is blocked at all, it is by at least and at most so many."""

    least: int = 1
    most: int | None = None


class BlocksMore(Modifier, frozen=True):
    """It can block so many additional creatures; with None, any number."""

    count: int | None = 1


class CantBlockAlone(Modifier, frozen=True):
    pass


class BlocksAmongFew(Modifier, frozen=True):
    most: int


class BlockCost(Against, frozen=True):
    """It can't block `those` attackers, or at all, unless this is paid, so many times."""

    price: Price = Price()
    amount: Amount = ONE


@rule("509.1d")
def _costs(game: Game, blocker: GameObject, attackers: Sequence[GameObject]) -> list[Price]:
    return [
        one.price
        for one, ctx in modifiers.of(game, blocker, BlockCost)
        if any(not one.those or one.those.fits(ctx, attacker) for attacker in attackers)
        for _ in range(one.amount.count(ctx))
    ]


def _bills(game: Game, pairs: Sequence[tuple[GameObject, GameObject]]) -> list[tuple[Context, Bill]]:
    blocked: dict[GameObject, list[GameObject]] = {}
    for blocker, attacker in pairs:
        blocked.setdefault(blocker, []).append(attacker)
    found = []
    for player in game.playing():
        theirs = [one for one in blocked if one.controller is player]
        if prices := [price for one in theirs for price in _costs(game, one, blocked[one])]:
            ctx = Context(game, theirs[0], player, Ability())
            found.append((ctx, bills.total(ctx, sum(prices, Price()))))
    return found


class MustBlock(Against, frozen=True):
    """It blocks if able: one of `those`, or anything."""


class MustBeBlocked(Against, frozen=True):
    """By one of `those` or by any creature, if able; with `by_all`, by each that is able."""

    by_all: bool = False


@rule("302.5", "509.1a", "509.1b")
def can_block(game: Game, blocker: GameObject, attacker: GameObject) -> bool:
    if blocker.tapped or game.combat.defender_of[attacker] not in blocker.controller.side:
        return False  # 509.1a, 802.4a, 802.4b
    if modifiers.holds_against(game, blocker, CantBlock, attacker):
        return False
    return not modifiers.holds_against(game, attacker, CantBeBlocked, blocker)


@rule("509.1a")
def capacity(game: Game, blocker: GameObject) -> int:
    more = [one.count for one, _ in modifiers.of(game, blocker, BlocksMore)]
    return len(game.combat.attacking) if None in more else 1 + sum(filter(None, more))


@rule("509.1b")
def keeps_to_restrictions(game: Game, pairs: Pairs) -> bool:
    blockers, attackers = Counter(one for one, _ in pairs), Counter(one for _, one in pairs)
    if any(count > capacity(game, blocker) for blocker, count in blockers.items()):
        return False
    if any(
        len(blockers) > one.most for each in blockers for one, _ in modifiers.of(game, each, BlocksAmongFew)
    ):
        return False
    if len(blockers) == 1 and modifiers.has(game, next(iter(blockers)), CantBlockAlone):
        return False
    return all(  # 509.1b, 702.111b, 702.111c
        one.least <= count <= (one.most or count)
        for attacker, count in attackers.items()
        for one, _ in modifiers.of(game, attacker, BlockedByNumber)
    )


@rule("509.1c")
def requirements(game: Game, able: Pairs) -> list[Pairs]:
    """Each as the pairs of which any one obeys it."""
    found = []
    for blocker in {one for one, _ in able}:
        for must, ctx in modifiers.of(game, blocker, MustBlock):
            found.append(
                frozenset(
                    p for p in able if p[0] is blocker and (not must.those or must.those.fits(ctx, p[1]))
                )
            )
    for attacker in {one for _, one in able}:
        for lure, ctx in modifiers.of(game, attacker, MustBeBlocked):
            pairs = [p for p in able if p[1] is attacker and (not lure.those or lure.those.fits(ctx, p[0]))]
            found += [frozenset({pair}) for pair in pairs] if lure.by_all else [frozenset(pairs)]
    return [one for one in found if one]


@rule("509.1c")
def could_obey_more(game: Game, able: Pairs, declared: Pairs) -> bool:
    wanted = requirements(game, able)

    def obeyed(pairs: Pairs) -> int:
        return sum(not pairs.isdisjoint(one) for one in wanted)

    if (so_far := obeyed(declared)) == len(wanted):
        return False
    options = []
    for blocker in (one for one in game.battlefield if any(pair[0] is one for pair in able)):
        its = [(blocker, one) for one in game.combat.attacking if (blocker, one) in able]
        its = [pair for pair in its if not _costs(game, blocker, pair[1:])]  # nobody has to pay to obey one
        options.append(
            [some for n in range(capacity(game, blocker), -1, -1) for some in combinations(its, n)]
        )
    for trial, parts in enumerate(product(*options)):
        if trial == MOST_TRIALS:
            raise UnsupportedError("a way to weigh so many blocking requirements")
        pairs = frozenset(chain(*parts))
        if obeyed(pairs) > so_far and keeps_to_restrictions(game, pairs):
            return True
    return False


@asked_again
async def _choose(game: Game, side: Side) -> tuple[list[tuple[GameObject, GameObject]], Declare]:
    creatures = finding.creatures_of(game, side)
    able = frozenset(pair for pair in product(creatures, game.combat.attacking) if can_block(game, *pair))

    def read(choice: Choice) -> tuple[list[tuple[GameObject, GameObject]], Declare]:
        declared = of_kind(choice, Declare)
        pairs = [(game.named_object(one), game.named_object(other)) for one, other in declared.pairs]
        for blocker, attacker in pairs:
            require(
                (blocker, attacker) in able and pairs.count((blocker, attacker)) == 1,
                f"{blocker} can't block {attacker}",
            )
        require(keeps_to_restrictions(game, frozenset(pairs)), "that block breaks a restriction")
        require(not could_obey_more(game, able, frozenset(pairs)), "a creature must block")
        for ctx, bill in _bills(game, pairs):
            can_pay = paying.can_afford(ctx, bill, with_anything=declared.pay is not None)
            require(can_pay, "the cost to block can't be paid")
        return pairs, declared

    options = tuple(Option(id=one.id) for one in creatures if any(pair[0] is one for pair in able))
    prompt = Prompt("blockers", "Declare blockers", read, None, options, 0, len(options))
    return await asking.ask(game, side, prompt) if able else ([], Declare(pairs=()))


@rule("509.1", "802.4")
async def declare(game: Game) -> None:
    combat = game.combat
    for side in players.sides_from(game, game.turn.side):
        pairs, declared = await _choose(game, side)
        for ctx, bill in _bills(game, pairs):
            await paying.pay(ctx, bill, declared.pay)  # 509.1e, 509.1f
        for blocker, attacker in (pair for pair in pairs if pair[0].is_permanent):
            combat.blocking.setdefault(blocker, []).append(attacker)  # 509.1g
            combat.blockers_of.setdefault(attacker, []).append(blocker)  # 509.1h
    for attacker in list(combat.blockers_of) if blockers_are_ordered(game) else ():
        combat.blockers_of[attacker] = await choices.order(
            game, (attacker.controller,), attacker, "damage", combat.blockers_of.get(attacker, [])
        )
    await carrying_out.catch_up(game)
    game.batch += 1
    for attacker in combat.attacking:
        triggers.notice(
            game, BecomesBlocked(attacker) if attacker in combat.blockers_of else GoesUnblocked(attacker)
        )  # 508.3f, 509.3c, 509.3g
        for blocker in combat.blockers_of.get(attacker, ()):
            triggers.notice(game, Blocks(blocker, attacker))  # 509.1i, 509.3a, 509.3b, 509.3d, 509.3f


class GoesUnblocked(Event):
    pass


def blockers_are_ordered(game: Game) -> bool:
    """The damage assignment order of 2009 to 2024."""
    return game.edition.blockers_are_ordered
