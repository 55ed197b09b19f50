"""Costs. Any `action` that is `payable` can be a cost."""

from ..events import life
from ..events.permanents import TapSymbol
from ..model.abilities import Price
from ..model.context import NOT_DONE, Context, Result
from ..model.tree import Amount, Instruction
from ..reader.grammar import phrase, vocabulary
from .amounts import UNSAID
from .flow import Pay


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
phrase("keyword cost", "(<mana> | — <price>)", lambda mana, price: price or Price(mana))
phrase("action", "pay life", lambda: PayingLife(UNSAID))


def price_for(action: Instruction) -> Price | None:
    """The action as a cost, if it can be one."""
    if isinstance(action, Pay):
        return action.price if action == Pay(action.price) else None
    return Price("", (action,)) if action.payable else None
