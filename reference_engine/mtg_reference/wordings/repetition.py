"""Doing it all again: "repeat this process", where the process is all that comes before."""

from msgspec.structs import replace

from ..errors import UnreadError, UnsupportedError
from ..events import carrying_out
from ..model.abilities import Body
from ..model.context import NOT_DONE, Context, Result
from ..model.references import ONE
from ..model.tree import Amount, Instruction, Node
from ..reader.grammar import phrase, vocabulary
from ..reader.scope import Scope
from .conditions import Not
from .flow import Did, If, May, Steps

_MOST_ROUNDS = 1000


class Process(Instruction, frozen=True):
    body: Instruction
    again: Instruction  # whether this is done says whether to go round once more
    most: Amount | None = None  # how many more times, at most

    def bind(self, scope: Scope) -> Node:
        both = scope.bind(Steps((self.body, self.again)))
        if len(both.steps) != 2:
            raise UnreadError("it is not plain what is repeated")
        return replace(self, body=both.steps[0], again=both.steps[1], most=scope.bind(self.most))

    async def do(self, ctx: Context) -> None:
        before, left = dict(ctx.results), self.most.count(ctx) if self.most else None
        for done in range(_MOST_ROUNDS):
            ctx.results = dict(before)
            await carrying_out.follow(ctx, self.body)
            if done == left or not (await carrying_out.follow(ctx, self.again)).done:
                return
        raise UnsupportedError(f"a process that is repeated {_MOST_ROUNDS} times")


class Repeated(Instruction, frozen=True):
    """ "Investigate twice", "investigate for each ...": one after another."""

    action: Instruction
    amount: Amount = ONE

    def participle(self) -> str:
        return self.action.participle()

    async def do(self, ctx: Context) -> Result:
        results = [await carrying_out.follow(ctx, self.action) for _ in range(self.amount.count(ctx))]
        ctx.results[self.action.key] = whole = sum(results, NOT_DONE)
        return whole


class _GoOn(Instruction, frozen=True):
    """Follows `first`, and is done whatever comes of that."""

    first: Instruction | None = None

    async def do(self, ctx: Context) -> None:
        if self.first:
            await carrying_out.follow(ctx, self.first)


phrase("reason to repeat", "<condition>", lambda condition: condition)
phrase("reason to repeat", "<whether done>", lambda done: Did() if done else Not(Did()))
vocabulary("more times", {"once": ONE})
phrase("more times", "<number> more times", lambda number: number)
phrase(
    "process",
    "<effect> if <reason to repeat> , [<do> and] repeat this process [<more times>] .",
    lambda body, condition, first, most: Process(body, If(condition, _GoOn(first)), most),
)
phrase(
    "process",
    "<effect> you may repeat this process any number of times .",
    lambda body: Process(body, May(_GoOn())),
)
phrase(
    "process",
    "<effect> [then] repeat this process <more times> .",
    lambda body, most: Process(body, _GoOn(), most),
)
phrase("body", "<process>", Body.of)
phrase("spell line", "<process>", lambda process: (process,))


phrase(
    "process",
    "repeat the following process <number> times . <effect>",
    lambda count, body: Repeated(body, count),
)
