"""Sentences with a choice or a limit of their own: "... or ...", "for each of them", "only once each turn"."""

from ..asking import naming
from ..errors import UnreadError
from ..events import happening
from ..model.abilities import Ability, Price
from ..model.context import Context, Result
from ..model.events import Event
from ..model.tree import Amount, Condition, Filter, Instruction, Node, SettledOnAnnouncing, Trigger
from ..queries import finding
from ..reader.grammar import phrase, vocabulary, wording
from ..reader.scope import Scope
from ..table import rule
from .amounts import SOME, Arithmetic, Count
from .conditions import Compare
from .filters import YOURS, Is, all_of
from .flow import By, ForEach, If, May, OneOf, Pay, Steps
from .lasting import Apply
from .lines import triggered
from .selectors import Together
from .sentences import Proviso, scaled_by


class _Either(OneOf, frozen=True):
    """Of two costs. Which is paid is a choice of mode."""

    payable = True

    async def do(self, ctx: Context) -> Result:
        able = [one for one in (self.first, self.second) if one.is_possible(ctx)] or [self.first]
        chosen = await naming.modes(ctx, ctx.actor, (0, 1), 1, 1) if able[1:] else (0,)
        return await happening.follow(ctx, able[chosen[0]])


def _either(first: Instruction, second: Instruction) -> Instruction | None:
    return _Either(first, second) if first.payable and second.payable else None


phrase(
    "proviso",
    "unless <player> (<do> or <do> | <does> or <does>)",
    lambda who, a, b, c, d: (cost := _either(a or c, b or d)) and Proviso(None, who, Pay(Price("", (cost,)))),
)
phrase("clause", "you may <do> or <do>", lambda first, second: (cost := _either(first, second)) and May(cost))
phrase("statement", "for each of <pronoun> , <statement>", lambda those, body: ForEach(Is(those), body))
phrase("statement", "for each <tally> , <clauses>", lambda each, body: scaled_by(body, each))
phrase(
    "clause",
    "<player> and <player> each <do>",
    lambda one, two, do: None if isinstance(do, Apply) else By(Together((one, two)), do),
)


class _IsUnspent(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return not any(
            one.subject is ctx.source and one.ability == ctx.ability
            for one in finding.this_turn(ctx.game, _DoesIt)
        )


class _DoesIt(Event):
    ability: Ability


class _Spend(Instruction, frozen=True):
    async def do(self, ctx: Context) -> None:
        ctx.game.turn.log.append(_DoesIt(ctx.source, ctx.ability))


@wording("ability", "<trigger> , [if <condition> ,] <effect> do this only once each turn .")
@rule("603.2h")
def _only_once(trigger: Trigger, provided: Condition | None, effect: Instruction) -> Ability | None:
    """It triggers only until its controller has chosen to do it."""
    if not isinstance(effect, May):
        return None
    body = If(_IsUnspent(), May(Steps((effect.body, _Spend()))))
    return triggered(trigger, body, provided, only_while=_IsUnspent())


class _Difference(Amount, frozen=True):
    def bind(self, scope: Scope) -> Node:
        if "compared" not in scope.notes:
            raise UnreadError("no two numbers have been compared")
        one, two = scope.notes["compared"]
        return Arithmetic(Arithmetic(one, "minus", two), "or at least", Arithmetic(two, "minus", one))


vocabulary("term", {"the difference": _Difference()})


class AsAnnounced(Amount, SettledOnAnnouncing, frozen=True):
    amount: Amount
    key: int = 0

    def bind(self, scope: Scope) -> Node:
        return AsAnnounced(scope.bind(self.amount), scope.new_key())

    def settle(self, ctx: Context) -> None:
        ctx.results[self.key] = Result(amount=self.amount.value(ctx))

    def value(self, ctx: Context) -> int:
        return ctx.results[self.key].amount if self.key in ctx.results else self.amount.value(ctx)


phrase("amount", "<term> as you (cast this spell | activate this ability)", AsAnnounced)


@wording("fact", "you (control | controlled) (a | an) <noun> as you cast this spell")
def _controlled_on_casting(noun: Filter) -> Condition:
    return Compare(AsAnnounced(Count(all_of(noun, YOURS))), SOME)
