"""Working out a total cost (601.2f)."""

from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from ..errors import require
from ..model.abilities import Against, Modifier, Price
from ..model.characteristics import ANY_MANA, ManaCost, read_mana_cost
from ..model.context import Context
from ..model.objects import GameObject
from ..model.references import ONE
from ..model.tree import Amount, Filter, Instruction
from ..queries import modifiers
from ..table import rule
from .matching import Symbols

GENERIC = ANY_MANA | {"generic"}
_MOST_MANA = 10_000


class CostChange(Against, frozen=True):
    """Spells or abilities cost more or less: a card's own, or `those` that a player casts or activates."""

    mana: str = "{1}"
    times: Amount = ONE
    less: bool = True
    of_abilities: bool = False


class PaysWith(Modifier, frozen=True):
    """Objects may stand in for this spell's mana, as with convoke."""

    word: str
    those: Filter
    exiled: bool = False  # or else tapped
    for_colors: bool = False


class AnyManaPays(Modifier, frozen=True):
    """For this card, the effect's player may spend mana as though it were of any color."""


class Bill(Struct):
    """A total cost, locked in."""

    symbols: list[frozenset[str]]
    others: tuple[Instruction, ...]
    paid_for: GameObject | None = None  # the spell or ability
    only_needed_lands: bool = False


@rule("601.2f")
def total(ctx: Context, price: Price, paid_for: GameObject | None = None, any_color: bool = False) -> Bill:
    cost = read_mana_cost(price.mana)
    generic, symbols = cost.generic, list(cost.symbols)
    generic += cost.xs * ctx.x  # 107.3a
    for change, times in sorted(_changes(ctx, paid_for), key=lambda found: found[0].less):
        by = read_mana_cost(change.mana)
        if change.less:
            generic = reduced(generic, symbols, by, times)
        else:
            generic, symbols = generic + by.generic * times, [*symbols, *by.symbols * times]
    require(generic <= _MOST_MANA, "the cost can't be paid")
    if any_color:
        symbols = [symbol if "C" in symbol else symbol | ANY_MANA for symbol in symbols]  # 609.4b
    return Bill([*symbols, *[GENERIC] * generic], price.others, paid_for)


@rule("118.7")
def reduced(generic: int, symbols: list[frozenset[str]], by: ManaCost, times: int) -> int:
    """Takes coloured symbols out of the list, and gives the generic mana that is left."""
    generic -= by.generic * times  # 118.7a
    for colour in by.symbols * times:
        if fitting := [symbol for symbol in symbols if symbol & colour]:
            symbols.remove(min(fitting, key=len))
        else:
            generic -= 1  # 118.7b, 118.7c
    return max(0, generic)


def _changes(ctx: Context, paid_for: GameObject | None) -> Iterator[tuple[CostChange, int]]:
    if paid_for is None:
        return
    is_ability = paid_for.kind == "ability"
    for holder in (ctx.source, ctx.controller):
        for change, own in modifiers.of(ctx.game, holder, CostChange):
            own.each = paid_for
            if change.of_abilities == is_ability and (not change.those or change.those.fits(own, paid_for)):
                yield change, change.times.count(own)


@rule("107.4e")
def readings(symbols: Symbols) -> Iterator[list[frozenset[str]]]:
    """The ways to take its symbols such as {2/W}, the cheapest first."""
    either = [at for at, symbol in enumerate(symbols) if "2" in symbol]
    for count in range(len(either) + 1):
        for as_generic in combinations(either, count):
            yield [*(one for at, one in enumerate(symbols) if at not in as_generic), *[GENERIC] * 2 * count]
