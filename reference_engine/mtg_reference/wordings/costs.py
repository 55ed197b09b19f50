"""Costs, and what changes them. Any `action` that is `payable` can be a cost."""

from typing import NamedTuple

from msgspec.structs import replace

from ..events import life
from ..events.permanents import TapSymbol
from ..model.abilities import ON_STACK, Price, Under
from ..model.context import NOT_DONE, Context, Result
from ..model.references import ONE
from ..model.tree import Amount, Filter, Instruction, Selector
from ..procedures.bills import CostChange
from ..procedures.spell_costs import ExtraCost
from ..reader.grammar import phrase, vocabulary, wording
from .amounts import UNSAID, X
from .filters import PLAYER
from .flow import Pay
from .lasting import Apply, Begin
from .selectors import Every


class PayingLife(Instruction, frozen=True):
    payable = True
    amount: Amount

    def is_possible(self, ctx: Context) -> bool:
        return life.can_pay(ctx.game, ctx.actor, self.amount.count(ctx))

    async def do(self, ctx: Context) -> Result:
        if not self.is_possible(ctx):
            return NOT_DONE
        await life.pay(ctx.game, ctx.actor, amount := self.amount.count(ctx))
        return Result(amount=amount)


phrase("action", "pay <count> life", PayingLife)
phrase(
    "action",
    "pay <mana> [and <number> life]",
    lambda mana, life: Pay(Price(mana, (PayingLife(life),) if life else ())),
)
phrase("cost", "<mana>", Price)
vocabulary("cost", {"{T}": Price("", (TapSymbol(),)), "{Q}": Price("", (TapSymbol(untaps=True),))})
phrase(
    "cost", "<do,and>", lambda actions: Price("", actions) if all(one.payable for one in actions) else None
)
phrase("further cost", ", <cost>", lambda cost: cost)
phrase("price", "<cost> <further cost*>", lambda first, rest: sum(rest, first))
phrase("keyword cost", "(<mana> | — <price> [.])", lambda mana, price: price or Price(mana))
phrase(
    "ability",
    "as an additional cost to cast this spell , <price> .",
    lambda price: ExtraCost(price, zones=ON_STACK),
)


@wording("cost change", "cost[s] <mana> <(less | more)> to cast [for each <each>]")
def _cost_change(mana: str, way: str, each: Amount | None) -> CostChange:
    return CostChange(
        None, "{1}" if mana == "{X}" else mana, X() if mana == "{X}" else each or ONE, way == "less"
    )


class _Spells(NamedTuple):
    which: Filter
    casters: Selector


phrase(
    "spells cast",
    "<nouns> [<player> cast[s]]",
    lambda which, who: _Spells(which, who or Every(PLAYER)) if which.places() == ON_STACK else None,
)
phrase("clause", "this spell <cost change>", lambda change: Begin(replace(change, zones=ON_STACK)))
phrase(
    "clause",
    "<spells cast> <cost change>",
    lambda spells, change: Apply(spells.casters, (Under(replace(change, those=spells.which)),)),
)
phrase("action", "pay life", lambda: PayingLife(UNSAID))
