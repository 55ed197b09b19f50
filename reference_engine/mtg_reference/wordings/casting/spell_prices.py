"""A spell's own alternative and additional costs (118.8, 118.9)."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ...asking import choices
from ...events import replacement
from ...model.abilities import ANYWHERE, ON_STACK, Ability, Body, Price, Static, Under
from ...model.characteristics import COLOR_OF
from ...model.context import Announcement, Context
from ...model.events import Event, GainLife, Proposed
from ...model.objects import Entity, GameObject, Player
from ...model.references import THIS, Known
from ...model.tree import Amount, Condition, Filter, Instruction, Node, Proposing, Selector, rewritten, walk
from ...procedures.bills import PaysXWith
from ...procedures.permissions import FREE, KEYS_OF_WAYS, AsThoughFlash, WayToCast
from ...procedures.resolving import OnceResolved
from ...procedures.spell_costs import ExtraCost, WhileCasting
from ...queries import finding, modifiers, players
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ..conditions import CastUsing, both
from ..costs import price_for
from ..filters import CARD, IS_YOU, OPPONENT, PLAYER, YOURS, Non, all_of
from ..flow import By
from ..lasting import Apply, Later
from ..moving.removal import Sacrifice
from ..selectors import Behind, Every, Some
from ..standing import standing
from ..when import StepBegins

phrase("payment part", "<do>", price_for)
phrase("payment", "<payment part,and>", lambda parts: sum(parts, FREE))
phrase(
    "ability",
    "as an additional cost to cast this spell , <payment> .",
    lambda price: ExtraCost(price, zones=ON_STACK),
)
phrase(
    "ability",
    "as an additional cost to cast this spell , <payment part> or <payment part> .",
    lambda first, second: ExtraCost(first, otherwise=second, zones=ON_STACK),
)
phrase(
    "ability",
    "as an additional cost to cast this spell , you may <payment> .",
    lambda price: ExtraCost(price, "additional", zones=ON_STACK),
)
vocabulary("cost name", {"additional": "additional"})


@wording(
    "ability",
    "[if <condition> ,] you may (<payment> rather than pay this spell 's mana cost"
    " | cast (this spell | it) without paying its mana cost) [if <condition>] .",
)
def _alternative(before: Condition | None, price: Price | None, after: Condition | None) -> Ability:
    return WayToCast("alternative", price or FREE, zones=ANYWHERE, only_while=both(before, after))  # 118.9


@wording("clause", "you may <payment> rather than pay the mana cost for <spells> you cast")
def _for_any_spell(price: Price, spells: Filter) -> Instruction:
    way = WayToCast("alternative", price, those=all_of(spells, YOURS))
    return Apply(Every(CARD), (Under(way),))


phrase(
    "ability",
    "you may cast this spell as though it had flash if you pay <mana> more to cast it .",
    lambda mana: WayToCast("alternative", also=Price(mana), any_time=True, implied=True, zones=ANYWHERE),
)


@wording(
    "ability",
    "[if <condition> ,] rather than pay this spell 's mana cost , you may have <others> gain <number> life .",
)
def _for_a_gift_of_life(condition: Condition | None, who: Selector, life: Amount) -> Ability:
    return _alternative(condition, Price("", (_OthersGain(who, life),)), None)


vocabulary("others", {"an opponent": Some(OPPONENT), "each other player": Every(all_of(PLAYER, Non(IS_YOU)))})


class _OthersGain(Proposing, frozen=True):
    payable = True
    who: Selector
    amount: Amount

    def _gains(self, ctx: Context, among: Iterable[Entity]) -> list[GainLife]:
        return [GainLife(one, self.amount.count(ctx), cause=ctx) for one in among if isinstance(one, Player)]

    @rule("119.7")
    def is_possible(self, ctx: Context) -> bool:
        among = self.who.candidates(ctx) if isinstance(self.who, Some) else self.who.select(ctx)
        allowed = [not replacement.is_forbidden(ctx.game, gain) for gain in self._gains(ctx, among)]
        return any(allowed) if isinstance(self.who, Some) else all(allowed)

    async def events(self, ctx: Context) -> Sequence[Proposed]:
        return self._gains(ctx, await choices.affected(ctx, self.who))


class _ForADiscount(WhileCasting, frozen=True):
    """Any number of objects may be given up, and each takes so much off. They are chosen first (601.2b)."""

    cost: Instruction
    mana: str

    def bind(self, scope: Scope) -> Node:
        scope.skip_keys(KEYS_OF_WAYS)
        return scope.bind_fields(self)

    async def choose(self, ctx: Context, announcement: Announcement) -> Price:
        some = next(one for one in walk(self.cost) if isinstance(one, Some))
        picked = await choices.objects(ctx, some)
        announcement.discount += self.mana * len(picked)
        return Price("", (rewritten(self.cost, {some: Known(tuple(picked))}.get),) if picked else ())


@wording(
    "ability",
    "as an additional cost to cast this spell , you may <do> ."
    " this spell costs <mana> less to cast for each <noun word> <participle> this way .",
)
def _for_a_discount(cost: Instruction, mana: str, _: str, done: str) -> Ability | None:
    is_any_number = any(isinstance(one, Some) and one.amount is None for one in walk(cost))
    return _ForADiscount(cost, mana, zones=ON_STACK) if is_any_number and cost.participle() == done else None


class _InAHurry(WhileCasting, frozen=True):
    @rule("307.5a")
    async def choose(self, ctx: Context, announcement: Announcement) -> Price:
        game = ctx.game
        in_main = players.is_active(game, ctx.controller) and game.step in ("main-1", "main-2")
        has_flash = modifiers.holds_against(game, ctx.controller, AsThoughFlash, ctx.source)
        is_own_leave = not has_flash and "flash" not in ctx.source.now.keywords
        announcement.paid["in a hurry"] = int(is_own_leave and (not in_main or len(game.stack) > 1))
        return FREE


@wording(
    "line",
    "you may cast this spell as though it had flash . if you cast it any time a sorcery couldn't have"
    " been cast , the controller of the permanent it becomes sacrifices it at the beginning of the next"
    " cleanup step .",
)
def _flash_for_a_turn() -> tuple[Ability, ...]:
    later = Later(StepBegins(("cleanup",), who=PLAYER), Body.of(By(Behind(THIS), Sacrifice(THIS))))
    sequel = OnceResolved(later, zones=ON_STACK, only_while=CastUsing("in a hurry"))
    return AsThoughFlash(zones=ANYWHERE), _InAHurry(zones=ON_STACK), sequel


phrase(
    "ability",
    "spend only <color,and/or> mana on x .",
    lambda colors: PaysXWith(
        frozenset(one for one, color in COLOR_OF.items() if color in colors), zones=ON_STACK
    ),
)
phrase(
    "standing",
    "you may cast <spells> without paying their mana costs .",
    lambda spells: standing(None, _for_any_spell(FREE, spells), None, None),
)


@wording(
    "standing", "any player may cast <spells> without paying their mana costs and as though they had flash ."
)
def _free_at_any_time(spells: Filter) -> tuple[Ability, ...]:
    return (Static(Every(CARD), (Under(WayToCast("alternative", FREE, those=spells, any_time=True)),)),)


class _UsesOffer(Event):
    pass


class _OfferedWay(WayToCast, frozen=True):
    giver: GameObject | None = None

    async def prepare(self, announcement: Announcement) -> Price:
        assert self.giver
        announcement.ctx.game.turn.log.append(_UsesOffer(self.giver))
        return FREE


class _OnceEachTurn(Under, frozen=True):
    """Each object that makes the offer can be taken up on it once."""

    modifier: _OfferedWay

    def apply(self, ctx: Context, obj: Entity) -> None:
        if all(one.subject is not ctx.source for one in finding.this_turn(ctx.game, _UsesOffer)):
            Under(replace(self.modifier, giver=ctx.source)).apply(ctx, obj)


@wording(
    "standing",
    "once each turn , you may <payment> rather than pay the mana cost for <a spell> you cast"
    " [<qualifier>] [, where x is <amount>] .",
)
def _once_each_turn(
    price: Price, spell: Filter, more: Filter | None, x: Amount | None
) -> tuple[Ability, ...] | None:
    if more and more.places():
        return None
    way = _OfferedWay("alternative", price, those=all_of(spell, more, YOURS))
    return standing(None, Apply(Every(CARD), (_OnceEachTurn(way),)), None, x)
