"""Drawing cards."""

from ..asking import naming
from ..events import drawing
from ..model.context import Context, Result
from ..model.references import ONE, Number, ResultOf
from ..model.tree import Amount, Instruction, Node
from ..reader.grammar import phrase
from ..reader.scope import Scope
from .amounts import UNSAID, Arithmetic, ThatMuch, counted
from .filters import CARD, In, all_of


class DrawCards(Instruction, frozen=True):
    amount: Amount

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        counted(scope, self.key, bound.amount)
        scope.mention(ResultOf(self.key), all_of(CARD, In("hand")), plural=bound.amount != ONE, weak=True)
        return bound

    def participle(self) -> str:
        return "drawn"

    def is_possible(self, ctx: Context) -> bool:
        return drawing.can_draw(ctx.game, ctx.actor, self.amount.count(ctx))

    async def do(self, ctx: Context) -> Result:
        drawn = await drawing.draw(ctx.game, ctx.actor, self.amount.count(ctx), ctx)
        return Result(True, tuple(drawn), len(drawn))


phrase("action", "draw <count> [additional] card[s]", DrawCards)
phrase("action", "draw cards", lambda: DrawCards(UNSAID))


class _DrawUpTo(DrawCards, frozen=True):
    async def do(self, ctx: Context) -> Result:
        chosen = await naming.number(ctx, "Draw how many?", self.amount.count(ctx))
        return await DrawCards(Number(chosen)).do(ctx)


phrase("action", "draw up to <number> cards", _DrawUpTo)
phrase(
    "action",
    "draw that many cards plus <number>",
    lambda more: DrawCards(Arithmetic(ThatMuch(), "plus", more)),
)
