"""Mana that is added or paid by some measure of its own, and losing mana."""

from itertools import count, takewhile

from msgspec.structs import replace

from ...asking import naming
from ...model.abilities import Price
from ...model.characteristics import COLOR_OF, read_mana_cost
from ...model.context import About, Context, Result
from ...model.events import Casts, Event
from ...model.references import Known, ResultSize
from ...model.tree import Amount, Instruction, Node, Selector
from ...procedures import bills, mana, offers, paying
from ...procedures.mana import Adds
from ...procedures.permissions import FREE
from ...queries import finding, influence
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Scope
from ...table import rule
from ..flow import Did, If, Pay
from ..lasting import Later
from ..pronouns import IT
from ..when import Party
from .adding_mana import choose_lot
from .mana_terms import ManaSpent


class _AddManaCost(Adds, frozen=True):
    of: Selector

    @rule("106.8", "106.9", "106.10", "106.11")
    async def do(self, ctx: Context) -> None:
        for obj in influence.known_objects(ctx, self.of):
            cost = read_mana_cost(obj.now.mana_cost or "")
            lot = "C" * cost.generic  # 106.10
            for symbol in cost.symbols:
                halves = [
                    {"S": "C", "2": "CC"}.get(half, half) for half in sorted(symbol - {"P"})
                ]  # 106.9, 106.11
                lot += await choose_lot(ctx, halves)  # 106.8
            await mana.add(ctx, lot, self.terms)


class _DoubleMana(Adds, frozen=True):
    @rule("701.10f")
    async def do(self, ctx: Context) -> None:
        await mana.add(ctx, "".join(one.type for one in ctx.actor.mana), self.terms)


class _LoseMana(Instruction, frozen=True):
    to_controller: bool = False

    @rule("106.13")
    async def do(self, ctx: Context) -> None:
        lost, ctx.actor.mana = ctx.actor.mana, []
        if self.to_controller:
            ctx.controller.mana += lost


class _TapOut(Instruction, frozen=True):
    async def do(self, ctx: Context) -> None:
        for land in [obj for obj in ctx.game.battlefield if "Land" in obj.now.types]:
            if any(not way.ability.price.mana for way in mana.ways(ctx.game, ctx.actor, land)):
                await paying.tap_for_mana(ctx.game, ctx.actor, land, None)


phrase("action", "add mana equal to <possessive> mana cost", _AddManaCost)
vocabulary(
    "action",
    {
        "double the amount of each type of unspent mana you have": _DoubleMana(),
        "lose all unspent mana": _LoseMana(),
        "lose all unspent mana and you add the mana lost this way": _LoseMana(to_controller=True),
        "activate a mana ability of each land they control": _TapOut(),
    },
)


class _Expends(Party, frozen=True):
    """The player's total of mana spent on spells this turn reaches that number."""

    total: int

    def watches(self) -> tuple[type[Event], ...]:
        return (Casts,)

    @rule("700.14")
    def match(self, ctx: Context, event: Casts) -> About | None:
        def spent(on: Casts) -> int:
            return ManaSpent(Known((on.other,))).value(ctx)

        earlier = takewhile(lambda one: one is not event, finding.this_turn(ctx.game, Casts))
        before = sum(spent(one) for one in earlier if one.subject is event.subject)
        is_reached = before < self.total <= before + spent(event)
        return About((event.subject,)) if is_reached and self.who.fits(ctx, event.subject) else None


phrase("happening", "expend <integer>", _Expends)


class _PayManaCost(Pay, frozen=True):
    of: Selector = IT

    def bind(self, scope: Scope) -> Node:
        return replace(self, of=scope.bind(self.of))

    @rule("118.6", "107.3h")
    async def do(self, ctx: Context) -> Result:
        costs = [obj.now.mana_cost for obj in influence.known_objects(ctx, self.of) if obj.now.mana_cost]
        return Result(bool(costs) and await offers.offer(replace(ctx, x=0), Price(costs[0])))


class _PayAgainAndAgain(Pay, frozen=True):
    def bind(self, scope: Scope) -> Node:
        scope.that_much = ResultSize(self.key)
        return self

    async def do(self, ctx: Context) -> Result:

        times = await naming.number(ctx, f"Pay {self.price.mana} how many times?", self._most(ctx))
        await paying.pay(ctx, bills.total(ctx, self.price * times), None)
        return Result(times > 0, amount=times)

    def _most(self, ctx: Context) -> int:
        return next(n for n in count() if not paying.can_afford(ctx, bills.total(ctx, self.price * (n + 1))))


phrase("action", "pay <possessive> mana cost", lambda of: _PayManaCost(FREE, of=of))
phrase(
    "action",
    "pay <mana> any number of times",
    lambda mana: _PayAgainAndAgain(Price(mana)) if read_mana_cost(mana).total else None,
)
phrase(
    "sentence", "when you pay this cost one or more times , <body>", lambda body: If(Did(), Later(None, body))
)


class _Unspent(Amount, frozen=True):
    color: str | None

    def value(self, ctx: Context) -> int:
        return sum(self.color in (None, COLOR_OF.get(one.type, "")) for one in ctx.controller.mana)


phrase("each", "unspent [<color>] mana you have", _Unspent)
