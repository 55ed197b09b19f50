"""Paying costs (118, 601.2g-h)."""

from collections.abc import Sequence

from msgspec.structs import replace

from mtgconform.protocol import PayConvoke, PayLife, PayMana, Payment, PayWith

from ..asking import naming
from ..errors import IllegalError, require
from ..events import carrying_out, life, permanents, zones
from ..model.abilities import Activated
from ..model.characteristics import COLOR_OF
from ..model.context import Context
from ..model.events import Activates
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..model.references import THIS
from ..model.tree import walk
from ..queries import finding
from ..table import rule
from ..tracking import triggers
from . import announcing, bills, loyalty, mana, matching, supplying
from .bills import Bill, Helped, WhileActivating
from .supplying import Supply


class Payments:
    """While one is going on, a player may make mana without having priority."""

    going_on = 0


def can_afford(ctx: Context, bill: Bill, *, with_anything: bool = False) -> bool:
    """Whether the pool, the player's lands and any stand-ins would do; or with anything that makes mana."""
    bill = _less_what_life_pays(ctx, bill) if with_anything else bill
    sources = supplying.spare(ctx, bill, None if with_anything else "Land") if bill.symbols else []
    supplies = supplying.in_pool(ctx.actor, bill) + supplying.still_to_make(ctx, sources, bill)
    making_mana = [one.source for one in supplies]
    for how, own in supplying.ways_to_stand_in(ctx, bill):
        able = [obj for obj in finding.fitting(own, how.those) if isinstance(obj, GameObject)]
        supplies += [supplying.standing_in(how, obj) for obj in able if obj not in making_mana]
    has_mana = supplying.plan_for(bill, supplies) is not None or (
        with_anything and supplying.could_filter_for(ctx, bill, sources, supplies)
    )
    return has_mana and all(cost.is_possible(ctx) for cost in bill.others)


def _less_what_life_pays(ctx: Context, bill: Bill) -> Bill:
    symbols = bill.symbols[:]
    for count, symbol in enumerate((one for one in bill.symbols if "P" in one), 1):
        if life.can_pay(ctx.game, ctx.actor, 2 * count):
            symbols.remove(symbol)
    return replace(bill, symbols=symbols)


@rule("118.1", "118.3", "118.10", "601.2g", "601.2h")
async def pay(ctx: Context, bill: Bill, payments: Sequence[Payment] | None) -> None:
    """`ctx.actor` pays. Mana abilities come first, and then every part must be paid in full."""
    floating = len(ctx.actor.mana)
    to_spend = supplying.named_from_pool(ctx.actor, bill, payments or ())
    ctx.game.part(Payments).going_on += 1
    flexible = await _make_named_mana(ctx, bill, payments or ())
    stand_ins = _named_stand_ins(
        ctx, bill, payments or ()
    )  # a mana ability may have put a card there to delve
    if payments is not None:
        await _make_mana(ctx, bill, flexible, stand_ins, every_one=True)
    elif bill.symbols:
        await _make_mana(ctx, bill, supplying.spare(ctx, bill, "Land"), [], every_one=False)
    ctx.game.part(Payments).going_on -= 1
    if bill.symbols or stand_ins:
        await _spend(ctx, bill, stand_ins)
    require(not set(to_spend) & set(ctx.actor.mana), "not all of that mana can be spent on it")
    if bill.only_needed_lands:
        require(len(ctx.actor.mana) <= floating, "mana was made that isn't spent on it")  # 723.7
    for cost in bill.others:
        require(cost.is_possible(ctx), f"{ctx.actor} can't pay the whole cost")
        await carrying_out.follow(ctx, cost)


@rule("723.7")
def may_be_tapped_under_command(source: GameObject) -> bool:
    return "Land" in source.now.types


def _named_stand_ins(ctx: Context, bill: Bill, payments: Sequence[Payment]) -> list[Supply]:
    stand_ins = [
        supplying.named_stand_in(ctx, bill, one) for one in payments if isinstance(one, PayConvoke | PayWith)
    ]
    for helped in (one for one in bill.others if isinstance(one, Helped)):
        helping = sum(one.stands_in is helped.how for one in stand_ins)
        require(helping <= helped.most.count(ctx), f"too much is paid by {helped.how.word}")
    return stand_ins


async def _make_named_mana(ctx: Context, bill: Bill, payments: Sequence[Payment]) -> list[GameObject]:
    """Gives the sources that are left, since the cost has yet to say which mana they make."""
    flexible = []
    for payment in payments:
        if isinstance(payment, PayMana):
            source = ctx.game.named_object(payment.source)
            require(not bill.only_needed_lands or may_be_tapped_under_command(source), "only lands may pay")
            if (
                payment.mana is None
                and len({lot for way in supplying.usable_ways(ctx, source, bill) for lot in way.lots}) > 1
            ):
                flexible.append(source)
            else:
                await tap_for_mana(ctx.game, ctx.actor, source, payment.mana)
        elif isinstance(payment, PayLife):
            await pay_phyrexian(ctx, bill, payment.amount)
    return flexible


@rule("107.4f", "118.13a")
async def pay_phyrexian(ctx: Context, bill: Bill, amount: int) -> None:
    phyrexian = [symbol for symbol in bill.symbols if "P" in symbol][: amount // 2]
    require(amount == 2 * len(phyrexian), f"{amount} life pays for nothing here")
    for symbol in phyrexian:
        bill.symbols.remove(symbol)
    if bill.paid_for and bill.paid_for.announcement:
        bill.paid_for.announcement.life_for_mana += len(phyrexian)
    await life.pay(ctx.game, ctx.actor, amount)


async def _make_mana(
    ctx: Context, bill: Bill, sources: list[GameObject], stand_ins: list[Supply], *, every_one: bool
) -> None:
    """Activate the sources that the cost needs, each for the mana that it needs.

    The plan is made again after each, since a source may give more or less than it promised.
    """
    while sources:
        supplies = [
            *stand_ins,
            *supplying.in_pool(ctx.actor, bill),
            *supplying.still_to_make(ctx, sources, bill),
        ]
        symbols, plan = supplying.plan_for(bill, supplies) or ([], {})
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
        offers = [(way, lot) for way in supplying.usable_ways(ctx, source, bill) for lot in way.lots]
        fitting = [
            (way, lot)
            for way, lot in offers
            if matching.match(wanted, [supplying.types_of(m, source) for m in lot]) is not None
        ]
        for way, lot in (fitting or offers)[:1]:
            await _activate(ctx.game, ctx.actor, source, way.ability, lot, None)


@rule("117.1d", "118.2", "605.3a")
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
    if announcing.has_x(ability.price):
        ctx.x = await naming.number(ctx, "Choose X", None)  # 107.3a
    await pay_for_ability(ctx, obj, ability, payments)
    await mana.resolve(ctx, ability)


async def pay_for_ability(
    ctx: Context, obj: GameObject, ability: Activated, payments: Sequence[Payment] | None
) -> None:
    if loyalty.is_limited(ctx.game, ctx.source, ability):
        ctx.source.loyalty_used_on += (ctx.game.turn.number,)
    more = [await cost.price(ctx) for cost in ability.price.others if isinstance(cost, WhileActivating)]
    await pay(ctx, bills.total(ctx, sum(more, ability.price), obj), payments)
    if ability.loyalty is not None:
        await loyalty.pay(ctx, ability.loyalty.value(ctx) + loyalty.surcharge(ctx))
    triggers.notice(ctx.game, Activates(ctx.controller, obj))
    if ctx.source in ctx.moved and not ability.is_mana and THIS not in walk(ability.price):
        # It paid as "a creature". The effect can find that card, but not as "this creature" (400.7, 400.7j).
        ctx.source = replace(ctx.source)


@rule("106.1", "106.1a", "106.1b", "107.4a", "107.4b", "107.4c", "118.3a", "202.1a")
async def _spend(ctx: Context, bill: Bill, stand_ins: list[Supply]) -> None:
    supplies = [*stand_ins, *supplying.in_pool(ctx.actor, bill)]
    planned = supplying.plan_for(bill, supplies)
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


async def _use_stand_ins(ctx: Context, stand_ins: list[Supply]) -> None:
    exiled: list[GameObject] = []
    for obj, how in ((one.source, one.stands_in) for one in stand_ins):
        assert obj and how
        require(
            obj.present and not obj.tapped and obj not in exiled, f"{obj} can't help to pay"
        )  # 702.51d, 702.66c
        if how.exiled:
            exiled.append(obj)
        else:
            permanents.tap(ctx.game, obj)
    for card in await zones.put(ctx.game, exiled, "exile", ctx):
        ctx.source.exiled += (card,)  # 607.2q
