"""Paying costs (118, 601.2f-h)."""

from collections.abc import Sequence
from operator import itemgetter

from msgspec import Struct

from mtgconform.protocol import Action, Choice, PayConvoke, PayLife, PayMana, Payment, TapForMana

from ..errors import IllegalError, require
from ..model.abilities import Price
from ..model.characteristics import ANY_MANA, COLOR_OF, read_mana_cost
from ..model.context import Context
from ..model.objects import GameObject, Player
from ..table import rule
from . import acting, asking, choices, leaving, life, mana, permanents
from .prompts import Prompt, asked_again
from .tap_symbol import TAP

_GENERIC = ANY_MANA | {"creature"}
_FIRST = itemgetter(0)
_Symbols = list[frozenset[str]]
_Sources = list[tuple[GameObject, "mana.Yields"]]


class Terms(Struct, frozen=True):
    """What bends the way in which a mana cost is paid."""

    reduction: int = 0
    any_color: bool = False
    convoke: bool = False
    only_needed_lands: bool = False


_USUAL = Terms()


def _symbols(ctx: Context, price: Price, terms: Terms) -> _Symbols:
    cost = read_mana_cost(price.mana)
    generic = max(0, cost.generic + cost.xs * ctx.x - terms.reduction)
    require(generic <= 10_000, "the cost can't be paid")
    symbols = [s if "C" in s else s | ANY_MANA for s in cost.symbols] if terms.any_color else cost.symbols
    return [*symbols, *[_GENERIC] * generic]


def _spare_lands(ctx: Context, player: Player, price: Price) -> _Sources:
    """Those that pay when nothing is named: the ones that cost only a tap first, then the least flexible."""
    game, kept = ctx.game, ctx.source if TAP in price.others else None
    spare = []
    for obj in game.battlefield:
        untapped_land = "Land" in obj.now.types and not obj.tapped and obj is not kept
        if untapped_land and (yields := mana.yields(game, player, obj)):
            spare.append((obj, yields))
    return sorted(spare, key=lambda land: (len(next(iter(land[1].values())).costs), len(land[1])))


def _supplies(player: Player, sources: _Sources) -> _Symbols:
    pool = list(map(frozenset, player.mana))
    for _, yields in sources:
        pool.append(frozenset(map(_FIRST, yields)))
    return pool


def can_afford(ctx: Context, player: Player, price: Price, terms: Terms = _USUAL) -> bool:
    """Whether the pool and the player's lands would do, with their creatures if it has convoke."""
    supplies = _supplies(player, _spare_lands(ctx, player, price))
    if terms.convoke:
        theirs = [obj for obj in ctx.game.battlefield if obj.controller is player and not obj.tapped]
        supplies += [_as_mana(obj) for obj in theirs if obj.now.types & {"Creature", "Land"} == {"Creature"}]
    affordable = mana.match(_symbols(ctx, price, terms), supplies) is not None
    return affordable and all(cost.payable(ctx) for cost in price.others)


def _could_ever_afford(ctx: Context, player: Player, price: Price) -> bool:
    """With every mana ability that they have, and not only their lands'."""
    made = [mana.yields(ctx.game, player, obj) for obj in ctx.game.battlefield]
    units = [frozenset("".join(one)) for one in made if one for _ in range(max(map(len, one)))]
    affordable = mana.match(_symbols(ctx, price, _USUAL), _supplies(player, []) + units) is not None
    return affordable and all(cost.payable(ctx) for cost in price.others)


@rule("118.3", "601.2g", "601.2h")
async def pay(
    ctx: Context, player: Player, price: Price, payments: Sequence[Payment] | None, terms: Terms = _USUAL
) -> None:
    """Mana abilities come first, and then every part must be paid in full."""
    symbols = _symbols(ctx, price, terms)
    floating = len(player.mana)
    helpers = []
    if payments is None and symbols:
        await _make_mana(ctx, player, symbols, _spare_lands(ctx, player, price), [], every_one=False)
    elif payments is not None:
        helpers = [_convoking(ctx, player, p, terms) for p in payments if isinstance(p, PayConvoke)]
        await _make_named_mana(ctx, player, symbols, payments, helpers, terms)
    if symbols or helpers:
        _spend(ctx, player, symbols, helpers)
    if terms.only_needed_lands:
        require(no_mana_is_left_over(ctx, player, floating), "mana was made that isn't spent on it")
    for cost in price.others:
        if not cost.payable(ctx):
            raise IllegalError(f"{player} can't pay the whole cost")
        await cost.pay(ctx)


@rule("723.7")
def no_mana_is_left_over(ctx: Context, player: Player, floating_before: int) -> bool:
    return len(player.mana) <= floating_before


@rule("723.7")
def may_be_tapped_under_command(ctx: Context, source: GameObject) -> bool:
    return "Land" in source.now.types


async def _make_named_mana(
    ctx: Context,
    player: Player,
    symbols: _Symbols,
    payments: Sequence[Payment],
    helpers: list[GameObject],
    terms: Terms,
) -> None:
    game = ctx.game
    flexible = []
    for payment in payments:
        if isinstance(payment, PayMana):
            source = acting.named_object(game, payment.source)
            require(
                not terms.only_needed_lands or may_be_tapped_under_command(ctx, source), "only lands may pay"
            )
            if payment.mana is None and len(yields := mana.yields(game, player, source)) > 1:
                flexible.append((source, yields))
            else:
                await mana.activate(game, player, source, payment.mana)
    for amount in (payment.amount for payment in payments if isinstance(payment, PayLife)):
        phyrexian = [symbol for symbol in symbols if "P" in symbol][: amount // 2]
        require(amount == 2 * len(phyrexian), f"{amount} life pays for nothing here")
        for symbol in phyrexian:
            symbols.remove(symbol)
        life.pay(game, player, amount)
    await _make_mana(ctx, player, symbols, flexible, helpers, every_one=True)


async def _make_mana(
    ctx: Context,
    player: Player,
    symbols: _Symbols,
    sources: _Sources,
    helpers: list[GameObject],
    *,
    every_one: bool,
) -> None:
    """Activate the sources that the cost needs, each for the mana that it needs."""
    supplies = [*map(_as_mana, helpers), *_supplies(player, sources)]
    plan = mana.match(symbols, supplies)
    if plan is None:
        raise IllegalError(f"{player} can't pay the mana")
    for at, (source, _) in enumerate(sources, len(supplies) - len(sources)):
        if at in plan or every_one:
            fitting = supplies[at] & symbols[plan[at]] if at in plan else supplies[at]
            await mana.activate(ctx.game, player, source, min(fitting))


@rule("702.51a")
def _convoking(ctx: Context, player: Player, payment: PayConvoke, terms: Terms) -> GameObject:
    creature = acting.named_object(ctx.game, payment.creature)
    require(terms.convoke, f"{ctx.source} does not have convoke")
    theirs = creature.is_permanent and mana.is_theirs_to_use(ctx.game, player, creature)
    require(theirs and "Creature" in creature.now.types, f"{creature} is not a creature of {player}'s")
    return creature


def _as_mana(creature: GameObject) -> frozenset[str]:
    return frozenset({"creature", *(m for m, color in COLOR_OF.items() if color in creature.now.colors)})


def _spend(ctx: Context, player: Player, symbols: _Symbols, helpers: list[GameObject]) -> None:
    plan = mana.match(symbols, [*map(_as_mana, helpers), *_supplies(player, [])])
    if plan is None:
        raise IllegalError(f"{player} can't pay the mana")
    for at, creature in enumerate(helpers):
        require(at in plan and not creature.tapped, f"{creature} can't help to pay")
        permanents.tap(ctx.game, creature)
    player.mana = [unit for at, unit in enumerate(player.mana, len(helpers)) if at not in plan]


@rule("118.3c", "118.12")
@asked_again
async def offer(ctx: Context, player: Player, price: Price) -> bool:
    """Let a player choose whether to pay. Nobody has to make mana for it."""
    payer = player if player.present else await leaving.payer_in_place_of(ctx, player)
    if payer is None:
        return False
    paying = Context(ctx.game, ctx.source, payer, ctx.ability)

    def read(choice: Choice) -> bool:
        yes = choices.read_yes(choice)
        require(not yes or can_afford(paying, payer, price), f"{payer} can't pay that")
        return yes

    async def make_mana(player: Player, action: Action) -> None:
        if not isinstance(action, TapForMana) or not price.mana:
            raise IllegalError("only mana abilities can be used now")
        await mana.activate(ctx.game, player, acting.named_object(ctx.game, action.source), action.mana)

    prompt = Prompt("accept", f"Pay {price.mana or 'the cost'}?", read, ctx.source, on_action=make_mana)
    if not _could_ever_afford(paying, payer, price):
        prompt.most, prompt.forced = 0, True
    if not await asking.ask(ctx.game, (payer,), prompt):
        return False
    await pay(paying, payer, price, None)
    return True
