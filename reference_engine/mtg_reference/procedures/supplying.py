"""What a player has that could pay for mana: their pool, their sources and stand-ins."""

from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple

from msgspec.structs import replace

from mtgconform.protocol import PayConvoke, Payment, PayPool, PayWith

from ..errors import IllegalError, require
from ..events.permanents import taps_itself
from ..model.abilities import Price
from ..model.characteristics import COLOR_OF
from ..model.context import Context
from ..model.objects import GameObject, Mana, Player, Terms
from ..model.tree import parts_of
from ..queries import modifiers
from ..table import rule
from . import bills, mana, matching
from .bills import Bill, Helped, PaysWith
from .mana import Adds, Way

_Plan = tuple[list[frozenset[str]], dict[int, int]]


class Supply(NamedTuple):
    """One mana's worth of payment: in the pool, still to be made by a source, or a stand-in."""

    types: frozenset[str]
    pooled: Mana | None = None
    source: GameObject | None = None
    stands_in: PaysWith | None = None


def plan_for(bill: Bill, supplies: Sequence[Supply]) -> _Plan | None:
    for symbols in bills.readings(bill):
        if (plan := matching.match(symbols, [supply.types for supply in supplies])) is not None:
            return symbols, plan
    return None


@rule("107.4h")
def types_of(mana: Iterable[str], source: GameObject) -> frozenset[str]:
    return frozenset([*mana, *(["S"] if "Snow" in source.now.supertypes else [])])


@rule("106.6")
def may_be_spent_on(ctx: Context, terms: Terms, bill: Bill) -> bool:
    if bill.paid_for is None:
        return terms.only_for is None
    if terms.never_for and terms.never_for.fits(ctx, bill.paid_for):
        return False
    return terms.only_for is None or terms.only_for.fits(ctx, bill.paid_for)


def in_pool(player: Player, bill: Bill) -> list[Supply]:
    usable = [one for one in player.mana if may_be_spent_on(one.made_by, one.terms, bill)]
    usable = [one for one in usable if one not in bill.withheld]
    usable.sort(key=lambda one: one.terms == Terms())
    return [Supply(types_of(one.type, one.made_by.source), one) for one in usable]


def usable_ways(ctx: Context, source: GameObject, bill: Bill) -> list[Way]:
    def serves(way: Way) -> bool:
        own = Context(ctx.game, source, ctx.actor, way.ability)
        limits = [node.terms for node in parts_of(way.ability.body, Adds)]
        return not way.ability.price.mana and all(may_be_spent_on(own, limit, bill) for limit in limits)

    return [way for way in mana.ways(ctx.game, ctx.actor, source) if any(way.lots) and serves(way)]


def still_to_make(ctx: Context, sources: Sequence[GameObject], bill: Bill) -> list[Supply]:
    """What those could add: the least burdensome first, and then the least flexible."""
    found = []
    for source in sources:
        if ways := usable_ways(ctx, source, bill):
            lots = [lot for way in ways for lot in way.lots]
            for at in range(max(map(len, lots))):
                types = types_of((lot[at] for lot in lots if len(lot) > at), source)
                found.append((ways[0].burden(), len(types), Supply(types, source=source)))
    return [supply for *_, supply in sorted(found, key=itemgetter(0, 1))]


def could_filter_for(ctx: Context, bill: Bill, sources: Sequence[GameObject], supplies: list[Supply]) -> bool:
    """Whether mana abilities that cost mana might make up the rest. Paying has the last word."""
    for source in sources if supplies else ():
        for way in mana.ways(ctx.game, ctx.actor, source):
            if way.ability.price.mana and way.lots:
                toll = bills.total(ctx, Price(way.ability.price.mana)).symbols
                made = [Supply(types_of(kinds, source)) for kinds in zip(*way.lots, strict=False)]
                if len(made) >= len(toll):
                    bill, supplies = replace(bill, symbols=bill.symbols + toll), supplies + made
                    if plan_for(bill, supplies):
                        return True
    return False


def spare(ctx: Context, bill: Bill, card_type: str | None) -> list[GameObject]:
    kept = ctx.source if taps_itself(Price("", bill.others)) else None
    theirs = [obj for obj in ctx.game.battlefield if not obj.tapped and obj is not kept]
    return [obj for obj in theirs if card_type is None or card_type in obj.now.types]


def named_from_pool(player: Player, bill: Bill, payments: Sequence[Payment]) -> list[Mana]:
    """The rest of the pool is then withheld."""
    named: list[Mana] = []
    for payment in (one for one in payments if isinstance(one, PayPool)):
        for wanted in payment.mana:
            pooled = (
                one.pooled for one in in_pool(player, replace(bill, withheld=named)) if wanted in one.types
            )
            found = next(pooled, None)
            if found is None:
                raise IllegalError(f"{player} has no more {wanted} to spend on it")
            named.append(found)
        bill.withheld = [one for one in player.mana if one not in named]
    return named


def ways_to_stand_in(ctx: Context, bill: Bill) -> list[tuple[PaysWith, Context]]:
    found = modifiers.of(ctx.game, bill.paid_for, PaysWith) if bill.paid_for else []
    return found + [(cost.how, ctx) for cost in bill.others if isinstance(cost, Helped)]


@rule("702.51b", "702.66b")
def named_stand_in(ctx: Context, bill: Bill, payment: PayConvoke | PayWith) -> Supply:
    word, id = (
        ("convoke", payment.creature)
        if isinstance(payment, PayConvoke)
        else (payment.keyword, payment.object)
    )
    obj = ctx.game.named_object(id)
    for how, own in ways_to_stand_in(ctx, bill):
        if how.word == word:
            require(how.those.fits(own, obj), f"{obj} can't be used for {word}")
            return standing_in(how, obj)
    raise IllegalError(f"{ctx.source} does not have {word}")


def standing_in(how: PaysWith, obj: GameObject) -> Supply:
    colors = [one for one, color in COLOR_OF.items() if how.for_colors and color in obj.now.colors]
    return Supply(frozenset({"generic", *colors}), source=obj, stands_in=how)
