"""Paying costs (118, 601.2g-h)."""

from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple

from msgspec.structs import replace

from mtgconform.protocol import PayConvoke, PayLife, PayMana, Payment, PayPool, PayWith

from ..asking import naming
from ..errors import IllegalError, require
from ..events import happening, life, permanents, zones
from ..events.permanents import taps_itself
from ..model.abilities import Activated, Price
from ..model.characteristics import COLOR_OF
from ..model.context import Context
from ..model.events import Activates
from ..model.game import Game
from ..model.objects import GameObject, Mana, Player, Terms
from ..model.tree import walk
from ..queries import finding, modifiers
from ..table import rule
from ..tracking import triggers
from . import bills, loyalty, mana, matching
from .bills import Bill, Helped, PaysWith, WhileActivating
from .mana import Adds, Way

_Plan = tuple[list[frozenset[str]], dict[int, int]]


class Payments:
    """While one is going on, a player may make mana without having priority."""

    going_on = 0


class _Supply(NamedTuple):
    """One mana's worth of payment: in the pool, still to be made by a source, or a stand-in."""

    types: frozenset[str]
    pooled: Mana | None = None
    source: GameObject | None = None
    stands_in: PaysWith | None = None


def _plan(bill: Bill, supplies: Sequence[_Supply]) -> _Plan | None:
    for symbols in bills.readings(bill):
        if (plan := matching.match(symbols, [supply.types for supply in supplies])) is not None:
            return symbols, plan
    return None


@rule("107.4h")
def _types(mana: Iterable[str], source: GameObject) -> frozenset[str]:
    return frozenset([*mana, *(["S"] if "Snow" in source.now.supertypes else [])])


@rule("106.6")
def may_be_spent_on(ctx: Context, terms: Terms, bill: Bill) -> bool:
    if bill.paid_for is None:
        return terms.only_for is None
    if terms.never_for and terms.never_for.fits(ctx, bill.paid_for):
        return False
    return terms.only_for is None or terms.only_for.fits(ctx, bill.paid_for)


def _pool(player: Player, bill: Bill) -> list[_Supply]:
    usable = [one for one in player.mana if may_be_spent_on(one.made_by, one.terms, bill)]
    usable = [one for one in usable if one not in bill.withheld]
    usable.sort(key=lambda one: one.terms == Terms())
    return [_Supply(_types(one.type, one.made_by.source), one) for one in usable]


def _usable_ways(ctx: Context, source: GameObject, bill: Bill) -> list[Way]:
    def serves(way: Way) -> bool:
        own = Context(ctx.game, source, ctx.actor, way.ability)
        limits = [node.terms for node in walk(way.ability.body) if isinstance(node, Adds)]
        return not way.ability.price.mana and all(may_be_spent_on(own, limit, bill) for limit in limits)

    return [way for way in mana.ways(ctx.game, ctx.actor, source) if any(way.lots) and serves(way)]


def _still_to_make(ctx: Context, sources: Sequence[GameObject], bill: Bill) -> list[_Supply]:
    """What those could add: the least burdensome first, and then the least flexible."""
    found = []
    for source in sources:
        if ways := _usable_ways(ctx, source, bill):
            lots = [lot for way in ways for lot in way.lots]
            for at in range(max(map(len, lots))):
                types = _types((lot[at] for lot in lots if len(lot) > at), source)
                found.append((ways[0].burden(), len(types), _Supply(types, source=source)))
    return [supply for *_, supply in sorted(found, key=itemgetter(0, 1))]


def _spare(ctx: Context, bill: Bill, card_type: str | None) -> list[GameObject]:
    kept = ctx.source if taps_itself(Price("", bill.others)) else None
    theirs = [obj for obj in ctx.game.battlefield if not obj.tapped and obj is not kept]
    return [obj for obj in theirs if card_type is None or card_type in obj.now.types]


def can_afford(ctx: Context, bill: Bill, *, with_anything: bool = False) -> bool:
    """Whether the pool, the player's lands and any stand-ins would do; or with anything that makes mana."""
    sources = _spare(ctx, bill, None if with_anything else "Land") if bill.symbols else []
    supplies = _pool(ctx.actor, bill) + _still_to_make(ctx, sources, bill)
    for how, own in _ways_to_stand_in(ctx, bill):
        able = [obj for obj in finding.fitting(own, how.those) if isinstance(obj, GameObject)]
        supplies += [_standing_in(how, obj) for obj in able if obj not in sources]
    return _plan(bill, supplies) is not None and all(cost.is_possible(ctx) for cost in bill.others)


@rule("118.3", "601.2g", "601.2h")
async def pay(ctx: Context, bill: Bill, payments: Sequence[Payment] | None) -> None:
    """`ctx.actor` pays. Mana abilities come first, and then every part must be paid in full."""
    floating = len(ctx.actor.mana)
    stand_ins = [
        _named_stand_in(ctx, bill, one) for one in payments or () if isinstance(one, PayConvoke | PayWith)
    ]
    for helped in (one for one in bill.others if isinstance(one, Helped)):
        helping = sum(one.stands_in is helped.how for one in stand_ins)
        require(helping <= helped.most.count(ctx), f"too much is paid by {helped.how.word}")
    to_spend = _named_from_pool(ctx.actor, bill, payments or ())
    ctx.game.part(Payments).going_on += 1
    if payments is not None:
        await _make_named_mana(ctx, bill, payments, stand_ins)
    elif bill.symbols:
        await _make_mana(ctx, bill, _spare(ctx, bill, "Land"), [], every_one=False)
    ctx.game.part(Payments).going_on -= 1
    if bill.symbols or stand_ins:
        await _spend(ctx, bill, stand_ins)
    require(not set(to_spend) & set(ctx.actor.mana), "not all of that mana can be spent on it")
    if bill.only_needed_lands:
        require(len(ctx.actor.mana) <= floating, "mana was made that isn't spent on it")  # 723.7
    for cost in bill.others:
        require(cost.is_possible(ctx), f"{ctx.actor} can't pay the whole cost")
        await happening.follow(ctx, cost)


def _named_from_pool(player: Player, bill: Bill, payments: Sequence[Payment]) -> list[Mana]:
    """The rest of the pool is then withheld."""
    named: list[Mana] = []
    for payment in (one for one in payments if isinstance(one, PayPool)):
        for wanted in payment.mana:
            pooled = (
                one.pooled for one in _pool(player, replace(bill, withheld=named)) if wanted in one.types
            )
            found = next(pooled, None)
            if found is None:
                raise IllegalError(f"{player} has no more {wanted} to spend on it")
            named.append(found)
        bill.withheld = [one for one in player.mana if one not in named]
    return named


@rule("723.7")
def may_be_tapped_under_command(source: GameObject) -> bool:
    return "Land" in source.now.types


async def _make_named_mana(
    ctx: Context, bill: Bill, payments: Sequence[Payment], stand_ins: list[_Supply]
) -> None:
    flexible = []
    for payment in payments:
        if isinstance(payment, PayMana):
            source = ctx.game.named_object(payment.source)
            require(not bill.only_needed_lands or may_be_tapped_under_command(source), "only lands may pay")
            if (
                payment.mana is None
                and len({lot for way in _usable_ways(ctx, source, bill) for lot in way.lots}) > 1
            ):
                flexible.append(source)
            else:
                await tap_for_mana(ctx.game, ctx.actor, source, payment.mana)
        elif isinstance(payment, PayLife):
            await pay_phyrexian(ctx, bill, payment.amount)
    await _make_mana(ctx, bill, flexible, stand_ins, every_one=True)


@rule("107.4f")
async def pay_phyrexian(ctx: Context, bill: Bill, amount: int) -> None:
    phyrexian = [symbol for symbol in bill.symbols if "P" in symbol][: amount // 2]
    require(amount == 2 * len(phyrexian), f"{amount} life pays for nothing here")
    for symbol in phyrexian:
        bill.symbols.remove(symbol)
    if bill.paid_for and bill.paid_for.announcement:
        bill.paid_for.announcement.life_for_mana += len(phyrexian)
    await life.pay(ctx.game, ctx.actor, amount)


async def _make_mana(
    ctx: Context, bill: Bill, sources: list[GameObject], stand_ins: list[_Supply], *, every_one: bool
) -> None:
    """Activate the sources that the cost needs, each for the mana that it needs.

    The plan is made again after each, since a source may give more or less than it promised.
    """
    while sources:
        supplies = [*stand_ins, *_pool(ctx.actor, bill), *_still_to_make(ctx, sources, bill)]
        symbols, plan = _plan(bill, supplies) or ([], {})
        needs = [
            (supplies[at].source, symbols[n])
            for at, n in sorted(plan.items())
            if at >= len(stand_ins) and supplies[at].source
        ]
        if not needs and (plan or not bill.symbols) and not every_one:
            return
        source = next((one for one, _ in needs if one), sources[0])
        sources.remove(source)
        wanted = [symbol for one, symbol in needs if one is source]
        offers = [(way, lot) for way in _usable_ways(ctx, source, bill) for lot in way.lots]
        fitting = [
            (way, lot)
            for way, lot in offers
            if matching.match(wanted, [_types(m, source) for m in lot]) is not None
        ]
        for way, lot in (fitting or offers)[:1]:
            await _activate(ctx.game, ctx.actor, source, way.ability, lot, None)


@rule("605.3a")
async def tap_for_mana(
    game: Game,
    player: Player,
    source: GameObject,
    wanted: str | None,
    words: str | None = None,
    payments: Sequence[Payment] | None = None,
) -> None:
    """`wanted` may be just the first mana of several, and `words` are from the ability's text."""
    ways = [
        way for way in mana.ways(game, player, source) if (words or "").lower() in way.ability.text.lower()
    ]
    ways.sort(key=lambda way: bool(way.ability.price.mana))
    colors = {
        COLOR_OF[way.lots[0][0]]: way.lots[0]
        for way in ways
        if len(way.lots) == 1 and way.lots[0][:1] in COLOR_OF
    }
    if wanted is None and len(colors) > 1:
        wanted = colors[await naming.color(Context(game, source, player, ways[0].ability), list(colors))]
    if wanted is None:
        require(ways, f"{player} can't get mana from {source} now")
        return await _activate(game, player, source, ways[0].ability, None, payments)
    for fits in (lambda lot: sorted(lot) == sorted(wanted), lambda lot: lot[:1] == wanted):
        for way, lot in ((one, its) for one in ways for its in one.lots if fits(its)):
            return await _activate(game, player, source, way.ability, lot, payments)
    raise IllegalError(f"{player} can't get {wanted} from {source} now")


async def _activate(
    game: Game,
    player: Player,
    source: GameObject,
    ability: Activated,
    lot: str | None,
    payments: Sequence[Payment] | None,
) -> None:
    ctx = Context(game, source, player, ability, wanted_mana=lot)
    obj, _ = triggers.ability_object(ctx, ability)
    await pay_for_ability(ctx, obj, ability, payments)
    await mana.resolve(ctx, ability)


async def pay_for_ability(
    ctx: Context, obj: GameObject, ability: Activated, payments: Sequence[Payment] | None
) -> None:
    if loyalty.is_limited(ctx.game, ctx.source, ability):
        ctx.source.loyalty_used_on_turn = ctx.game.turn.number
    more = [await cost.price(ctx) for cost in ability.price.others if isinstance(cost, WhileActivating)]
    await pay(ctx, bills.total(ctx, sum(more, ability.price), obj), payments)
    if ability.loyalty is not None:
        await loyalty.pay(ctx, ability.loyalty.value(ctx) + loyalty.surcharge(ctx))
    triggers.notice(ctx.game, Activates(ctx.controller, obj))


def _ways_to_stand_in(ctx: Context, bill: Bill) -> list[tuple[PaysWith, Context]]:
    found = modifiers.of(ctx.game, bill.paid_for, PaysWith) if bill.paid_for else []
    return found + [(cost.how, ctx) for cost in bill.others if isinstance(cost, Helped)]


def _named_stand_in(ctx: Context, bill: Bill, payment: PayConvoke | PayWith) -> _Supply:
    word, id = (
        ("convoke", payment.creature)
        if isinstance(payment, PayConvoke)
        else (payment.keyword, payment.object)
    )
    obj = ctx.game.named_object(id)
    for how, own in _ways_to_stand_in(ctx, bill):
        if how.word == word:
            require(how.those.fits(own, obj), f"{obj} can't be used for {word}")
            return _standing_in(how, obj)
    raise IllegalError(f"{ctx.source} does not have {word}")


def _standing_in(how: PaysWith, obj: GameObject) -> _Supply:
    colors = [one for one, color in COLOR_OF.items() if how.for_colors and color in obj.now.colors]
    return _Supply(frozenset({"generic", *colors}), source=obj, stands_in=how)


@rule("106.1", "107.4a", "107.4b", "107.4c", "118.3a")
async def _spend(ctx: Context, bill: Bill, stand_ins: list[_Supply]) -> None:
    supplies = [*stand_ins, *_pool(ctx.actor, bill)]
    planned = _plan(bill, supplies)
    if planned is None:
        raise IllegalError(f"{ctx.actor} can't pay the mana")
    spent = [one.pooled for at, one in enumerate(supplies) if one.pooled and at in planned[1]]
    ctx.actor.mana = [one for one in ctx.actor.mana if one not in spent]
    for at, supply in enumerate(stand_ins):
        require(at in planned[1], f"{supply.source} can't help to pay")
    await _use_stand_ins(ctx, stand_ins)
    if bill.paid_for and (announcement := bill.paid_for.announcement):
        announcement.mana_spent += spent
        announcement.helpers += [one.source for one in stand_ins if one.source]
        for one in spent:
            await mana.follow_its_terms(one, bill.paid_for)


async def _use_stand_ins(ctx: Context, stand_ins: list[_Supply]) -> None:
    exiled: list[GameObject] = []
    for obj, how in ((one.source, one.stands_in) for one in stand_ins):
        assert obj and how
        require(obj.present and not obj.tapped and obj not in exiled, f"{obj} can't help to pay")
        if how.exiled:
            exiled.append(obj)
        else:
            permanents.tap(ctx.game, obj)
    for card in await zones.put(ctx.game, exiled, "exile", ctx):
        ctx.source.exiled += (card,)  # 607.2q
