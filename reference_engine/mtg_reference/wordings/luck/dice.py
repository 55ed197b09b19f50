"""Rolling dice (706)."""

from collections.abc import Iterator

from ...asking import chance
from ...errors import UnreadError
from ...events import carrying_out
from ...model.abilities import Modifier, Under
from ...model.context import About, Context, Result
from ...model.events import Event
from ...model.references import YOU, ZERO, EventSize, Number, ResultSize
from ...model.tree import Amount, Instruction, Node, walk
from ...queries import modifiers
from ...reader.grammar import lexicon, phrase, scanner, vocabulary, wording
from ...reader.parser import Line
from ...reader.scope import Scope
from ...table import rule
from ...tracking import triggers
from ..amounts import Comparison, times
from ..conditions import Compare
from ..lasting import Apply
from ..when import Happens
from ..words import token_like
from .coins import for_whom


class Rolls(Event):
    result: int

    def size(self) -> int:
        return self.result


class IgnoresLowestRoll(Modifier, frozen=True):
    """The player rolls one more die, and ignores the lowest."""


class RollDie(Instruction, frozen=True):
    sides: int
    modifier: Amount = ZERO

    def participle(self) -> str:
        return "rolled"

    def bind(self, scope: Scope) -> Node:
        scope.notes["rolled for"] = for_whom(scope)
        return scope.bind_fields(self)

    @rule("706.1", "706.2")
    async def do(self, ctx: Context) -> Result:
        further = len(modifiers.of(ctx.game, ctx.actor, IgnoresLowestRoll))
        result = max([await chance.die(ctx, self.sides) for _ in range(1 + further)])  # 706.6
        result += self.modifier.value(ctx)  # 706.2
        triggers.notice(ctx.game, Rolls(ctx.actor, result))
        return Result(amount=result)


class Rolled(Amount, frozen=True):
    """ "The result" (706.4)."""

    def bind(self, scope: Scope) -> Node:
        roll = scope.last("rolled")
        if roll is None and scope.notes.get("event is a roll"):
            return EventSize()
        if roll is None or not scope.notes["rolled for"] <= for_whom(scope):
            raise UnreadError("it does not say which roll")
        return ResultSize(roll.key)


class RollsDie(Happens, frozen=True):
    result: Comparison | None = None

    def match(self, ctx: Context, event: Event) -> About | None:
        is_such = not self.result or self.result.holds_for(ctx, event.size())
        return Happens.match(self, ctx, event) if is_such else None

    def bind(self, scope: Scope) -> Node:
        scope.notes["event is a roll"] = True
        return Happens.bind(self, scope)


class Row(Node, frozen=True):
    least: int
    most: int | None
    instruction: Instruction

    def bind(self, scope: Scope) -> Node:
        """A row can't speak of another."""
        before, targets = scope.mentions[:], len(scope.targets or ())
        bound, scope.mentions = scope.bind_fields(self), before
        if len(scope.targets or ()) > targets:
            raise UnreadError("a row of results has a target of its own")
        return bound


class ResultsTable(Instruction, frozen=True):
    result: Amount
    rows: tuple[Row, ...]

    @rule("706.3", "706.3a")
    async def do(self, ctx: Context) -> None:
        result = self.result.value(ctx)
        for row in self.rows:
            if row.least <= result and (row.most is None or result <= row.most):
                await carrying_out.follow(ctx, row.instruction)


token_like("die", r"d([1-9][0-9]{0,2})", int)
vocabulary("die", {"four-sided die": 4, "six-sided die": 6, "twelve-sided die": 12, "twenty-sided die": 20})
phrase("action", "roll (a | an) <die> [and add <amount>]", lambda sides, more: RollDie(sides, more or ZERO))
phrase(
    "action",
    "roll a <die> and subtract <amount>",
    lambda sides, less: RollDie(sides, times(Number(-1), less)),
)
vocabulary("term", {"(the | that) result": Rolled()})  # 706.4
vocabulary("happening", {"roll (a die | one or more dice)": RollsDie(Rolls)})
vocabulary(
    "clause",
    {
        "if you would roll one or more dice , instead roll that many dice plus one and "
        "ignore the lowest roll": Apply(YOU, (Under(IgnoresLowestRoll()),))
    },
)

phrase(
    "roll",
    "(a | an) <integer> [or <(higher | less | lower)>]",
    lambda number, way: Comparison(">=" if way == "higher" else "<=" if way else "=", Number(number)),
)
phrase("happening", "roll <roll> [on a die]", lambda result: RollsDie(Rolls, result=result))
phrase("fact", "you (roll | rolled) <roll>", lambda result: Compare(Rolled(), result))

lexicon("bar", {"|": True})
phrase("results", "<integer> [— <integer>]", lambda least, most: (least, most or least))
phrase("results", "<integer> +", lambda least: (least, None))
phrase("results", "<integer> or less", lambda most: (-most - 1000, most))


@wording("row", "<results> <bar> [<label>] <effect>")
def _row(results: tuple[int, int | None], _: object, __: object, effect: Instruction) -> Row | None:
    return None if any(isinstance(one, ResultsTable) for one in walk(effect)) else Row(*results, effect)


@scanner("sentence", str.isdigit)
def _table(line: Line, at: int) -> Iterator[tuple[int, Instruction]]:
    """It runs to the end of the ability, so the last row's sentences are all its own."""
    for end, rows in line.phrases("row+", at) if line.words[at].isdigit() else ():
        if end == len(line.written):
            yield end, ResultsTable(Rolled(), rows)
