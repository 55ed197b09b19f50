"""The alternative and additional costs of a spell (118.8, 118.9, 601.2b)."""

from ..asking import choices, naming
from ..errors import require
from ..model.abilities import Mode, Modifier, Price
from ..model.context import Announcement, Context
from ..model.objects import GameObject
from ..model.references import ONE
from ..model.tree import Amount, Node
from ..queries import modifiers
from ..reader.scope import Scope
from ..table import rule
from .permissions import FREE, Permission, WayToCast

_MOST_TIMES = 1000


class ExtraCost(Modifier, frozen=True):
    """An additional cost of this spell. With a `word` it is optional, and the spell remembers it by that."""

    price: Price
    word: str = ""
    repeats: bool = False
    otherwise: Price | None = None  # which may be paid in its place
    times: Amount = ONE  # worked out once modes and targets are chosen


class WhileCasting(Modifier, frozen=True):
    """A further choice as this spell is cast or, on a player or a card in their hand, as any is."""

    async def choose(self, ctx: Context, announcement: Announcement) -> Price:
        """Gives what it adds to the cost."""
        raise NotImplementedError


class FurtherText(Modifier, frozen=True):
    """Instructions that this spell follows after its own or, with `first`, before them."""

    mode: Mode
    first: bool = False

    def bind(self, scope: Scope) -> Node:
        scope.skip_keys(_KEYS_OF_FURTHER_TEXT)
        return scope.bind_fields(self)


_KEYS_OF_FURTHER_TEXT = 400


@rule("118.9", "118.9b", "118.9d", "202.1a", "601.2f")
def price_of(card: GameObject, way: WayToCast | None, permission: Permission) -> Price:
    alternatives = [one for one in (way.price if way else None, permission.price) if one is not None]
    require(len(alternatives) < 2, "only one alternative cost can be used")  # 118.9a
    require(
        alternatives or card.now.mana_cost is not None, f"{card} has no mana cost"
    )  # 118.6, 118.6a, 202.1b
    price = alternatives[0] if alternatives else Price(card.now.mana_cost or "")
    return price + (way.also if way else FREE) + permission.also


@rule("118.8", "118.8a", "601.2b")
async def chosen_costs(announcement: Announcement) -> Price:
    """The additional costs that the caster has a say in."""
    ctx, price = announcement.ctx, FREE
    for choice, own in modifiers.of(ctx.game, ctx.controller, WhileCasting):
        price += await choice.choose(own, announcement)
    for extra, _ in modifiers.of(ctx.game, ctx.source, ExtraCost):
        if extra.word:
            price += extra.price * await _times_paid(announcement, extra)  # 118.8b
        elif extra.otherwise:
            price += await _either(ctx, extra.price, extra.otherwise, extra.text)
    for holder in (ctx.source, *ctx.controller.zones["hand"]):
        for choice, own in modifiers.of(ctx.game, holder, WhileCasting):
            price += await choice.choose(own, announcement)
    for further, _ in modifiers.of(ctx.game, ctx.source, FurtherText):
        if further.first:
            announcement.before += (further.mode,)
        else:
            announcement.after += (further.mode,)
    return price


async def _times_paid(announcement: Announcement, extra: ExtraCost) -> int:
    ctx, text = announcement.ctx, f"Pay {extra.word} {extra.price.mana}? {extra.text}"
    if extra.repeats:
        times = await naming.number(ctx, text, _MOST_TIMES)
    else:
        times = int(await choices.accept(ctx, ctx.controller, text))
    for name in (extra.word, f"{extra.word} {extra.price.mana}"):
        announcement.paid[name] = announcement.paid.get(name, 0) + times  # 702.33d
    return times


async def _either(ctx: Context, first: Price, second: Price, text: str) -> Price:
    able = [one for one in (first, second) if all(cost.is_possible(ctx) for cost in one.others)] or [first]
    is_first = len(able) == 1 or await choices.accept(ctx, ctx.controller, f"The first of the two? {text}")
    return able[0] if is_first else able[1]


def required(ctx: Context) -> list[ExtraCost]:
    found = modifiers.of(ctx.game, ctx.source, ExtraCost)
    return [extra for extra, _ in found if not extra.word and not extra.otherwise]


@rule("113.2b", "118.8", "118.8a", "601.2f")
def required_costs(announcement: Announcement) -> Price:
    ctx = announcement.ctx
    price = Price("".join(mode.cost for mode in announcement.text()))  # 700.2h
    return sum((extra.price * extra.times.count(ctx) for extra in required(ctx)), price)
