"""Working out a total cost (601.2f)."""

from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from ..errors import require
from ..model.abilities import ON_STACK, Activated, Against, Modifier, Price
from ..model.characteristics import ANY_MANA, COLOR_OF, read_mana_cost
from ..model.context import Context
from ..model.objects import GameObject, Mana
from ..model.references import ONE, THIS
from ..model.tree import Amount, Filter, Instruction, Node
from ..queries import modifiers
from ..reader.scope import Mention, Scope
from ..table import rule
from ..tracking import effects
from .matching import Symbols

GENERIC = ANY_MANA | {"generic"}
_MOST_MANA = 10_000


class CostChange(Against, frozen=True):
    """Spells or abilities cost more or less: an object's own, or `those` that a player casts or activates."""

    mana: str = "{1}"
    times: Amount = ONE
    less: bool = True
    of_abilities: bool = False
    leaves_one: bool = False  # it can't reduce the cost to less than one mana
    colored_only: bool = False

    def bind(self, scope: Scope) -> Node:
        if self.zones == ON_STACK:
            scope.mentions.append(Mention(THIS, scope.own_nouns, None))
        return scope.bind_fields(self)


class PaysWith(Modifier, frozen=True):
    """Objects may stand in for this spell's mana, as with convoke."""

    word: str
    those: Filter
    exiled: bool = False  # or else tapped
    for_colors: bool = False

    of_any: str = "color"
    only: str = ""  # the one type of mana that may be


class CostsAtLeast(Modifier, frozen=True):
    """A spell that this player casts, when all else is worked in."""

    mana: int


class Helped(Instruction, frozen=True):
    """In a cost, it lets objects stand in for so much of its generic mana."""

    payable = True
    how: PaysWith
    most: Amount

    async def do(self, ctx: Context) -> None:
        pass


class WhileActivating(Instruction, frozen=True):
    """A part of an activation cost that needs a choice before the total is known (601.2b)."""

    payable = True

    async def price(self, ctx: Context) -> Price:
        """What the choice adds."""
        raise NotImplementedError


class PaysXWith(Modifier, frozen=True):
    """Only these types of mana may be spent on this spell's X."""

    types: frozenset[str]


class AnyManaPays(Against, frozen=True):
    """For those spells and abilities, the player may spend mana as though it were of any color or type."""

    of_any: str = "color"
    only: str = ""  # the one type of mana that may be spent so


class Bill(Struct):
    """A total cost, locked in."""

    symbols: list[frozenset[str]]
    others: tuple[Instruction, ...]
    paid_for: GameObject | None = None  # the spell or ability
    only_needed_lands: bool = False
    unused_discount: int = 0  # generic mana, which a symbol such as {2/W} may yet take up
    withheld: list[Mana] = []  # what the player keeps in their pool


@rule("118.9d", "601.2f")
def total(
    ctx: Context, price: Price, paid_for: GameObject | None = None, any_mana: str = "", by_life: int = 0
) -> Bill:
    """`by_life` of its Phyrexian symbols are to be paid with life."""
    cost = read_mana_cost(price.mana)
    generic, symbols = cost.generic, list(cost.symbols)
    generic += cost.xs * ctx.x  # 107.3a
    for change, times in sorted(
        _changes(ctx, paid_for), key=lambda one: (one[0].less, not one[0].leaves_one)
    ):
        by = read_mana_cost(change.mana)
        if change.less:
            generic = reduced(generic, symbols, change, times)
        else:
            generic, symbols = generic + by.generic * times, [*symbols, *by.symbols * times]
    if paid_for and paid_for.kind != "ability":
        for least, _ in modifiers.of(ctx.game, ctx.controller, CostsAtLeast):
            generic = max(generic, least.mana - len(symbols) + by_life)
    require(generic <= _MOST_MANA, "the cost can't be paid")
    for only, _ in modifiers.of(ctx.game, paid_for, PaysXWith) if paid_for else ():
        on_x = max(0, min(generic - cost.generic, cost.xs * ctx.x))  # a discount comes off X first
        generic, symbols = generic - on_x, [*symbols, *[only.types] * on_x]
    symbols = [*_as_though(ctx, symbols, paid_for, any_mana), *[GENERIC] * generic]
    return Bill(symbols, price.others, paid_for, unused_discount=max(0, -generic))


@rule("118.7")
def reduced(generic: int, symbols: list[frozenset[str]], change: CostChange, times: int) -> int:
    """Takes coloured symbols out of the list, and gives the generic mana that is left."""
    by, least = read_mana_cost(change.mana), min(generic, int(change.leaves_one and not symbols))
    generic -= by.generic * times  # 118.7a
    for colour in by.symbols * times:
        if fitting := [symbol for symbol in symbols if symbol & colour]:
            symbols.remove(min(fitting, key=len))
        elif not change.colored_only:
            generic -= 1  # 118.7b, 118.7c
    return max(least, generic) if change.leaves_one else generic


def _changes(ctx: Context, paid_for: GameObject | None) -> Iterator[tuple[CostChange, int]]:
    if paid_for is None:
        return
    if paid_for.announcement and paid_for.announcement.discount:
        yield CostChange(mana=paid_for.announcement.discount), 1
    found = [
        one for holder in (ctx.source, ctx.controller) for one in modifiers.of(ctx.game, holder, CostChange)
    ]
    inherent = ctx.ability.cost_change if isinstance(ctx.ability, Activated) else None
    inherent = inherent and effects.with_choices_fixed(ctx, inherent)
    if isinstance(inherent, CostChange) and (not inherent.only_while or inherent.only_while.holds(ctx)):
        found.append((inherent, replace(ctx)))
    for change, own in found:
        own.each = paid_for
        is_of_its_kind = change.of_abilities == (paid_for.kind == "ability")
        if is_of_its_kind and (not change.those or change.those.fits(own, paid_for)):
            yield change, change.times.count(own)


@rule("107.4e")
def readings(bill: Bill) -> Iterator[list[frozenset[str]]]:
    """The ways to take its symbols such as {2/W}, the cheapest first."""
    either = [at for at, symbol in enumerate(bill.symbols) if "2" in symbol]
    for count in sorted(range(len(either) + 1), key=lambda n: max(0, 2 * n - bill.unused_discount) - n):
        for as_generic in combinations(either, count):
            colored = [one for at, one in enumerate(bill.symbols) if at not in as_generic]
            yield [*colored, *[GENERIC] * (2 * count - bill.unused_discount)]


@rule("118.14", "609.4b")
def _as_though(ctx: Context, symbols: Symbols, paid_for: GameObject | None, any_mana: str) -> Symbols:
    freedoms = [AnyManaPays(of_any=any_mana)] if any_mana else []
    freedoms += [
        one
        for one, own in modifiers.of(ctx.game, ctx.actor, AnyManaPays)
        if not one.those or (paid_for and one.those.fits(own, paid_for))
    ]
    for one in freedoms:
        freed, spendable = (
            ANY_MANA if one.of_any == "type" else frozenset(COLOR_OF),
            set(one.only) or ANY_MANA,
        )
        symbols = [symbol | spendable if symbol & freed else symbol for symbol in symbols]
    return list(symbols)
