"""Keywords that must be kept up: echo, cumulative upkeep, fading and vanishing."""

from collections.abc import Sequence
from itertools import combinations

from ..events import carrying_out
from ..model.abilities import Ability, Price
from ..model.context import Context, Result
from ..model.events import BeginStep, ChangesControl, Move
from ..model.references import ONE, YOU, Number
from ..model.tree import Amount, Condition, Instruction, walk
from ..procedures import offers
from ..queries import values
from ..table import rule
from ..wordings.amounts import TWO
from ..wordings.arriving import enters_with
from ..wordings.conditions import Not, Stays
from ..wordings.drawing import DrawCards
from ..wordings.filters import IS_YOU, PERMANENT
from ..wordings.flow import Did, If, Pay, Steps, Unless, Where
from ..wordings.lines import triggered
from ..wordings.markers.placing import PlaceCounters, SoMany
from ..wordings.moving.handling import Handling
from ..wordings.moving.removal import sacrifice
from ..wordings.pronouns import SELF
from ..wordings.selectors import Some
from ..wordings.sentences import scaled_by
from ..wordings.when import StepBegins
from .defining import keyword, meaning, worded

_UPKEEP = StepBegins(("upkeep",), who=IS_YOU)


class _IsNew(Condition, frozen=True):
    """It came under your control since the beginning of your last upkeep."""

    @rule("702.30a")
    def holds(self, ctx: Context) -> bool:
        log = [event for turn in (*ctx.game.earlier_turns, ctx.game.turn) for event in turn.log]
        upkeeps = [
            at for at, event in enumerate(log) if isinstance(event, BeginStep) and _UPKEEP.match(ctx, event)
        ]
        since = log[upkeeps[-2] :] if upkeeps[1:] else log
        arrivals = [
            one.result if isinstance(one, Move) else one.subject
            for one in since
            if isinstance(one, Move | ChangesControl)
        ]
        return ctx.source in arrivals or (not upkeeps[1:] and "new at the start" in ctx.source.marks)


@keyword("echo", "<keyword cost> [, where x is <amount>]")
def _echo(price: Price, x: Amount | None) -> Sequence[Ability]:  # 702.30
    paying = Unless(sacrifice(SELF), YOU, Pay(price))
    return [triggered(_UPKEEP, Where(paying, x) if x else paying, _IsNew())]  # 702.1b


class _Separately(Instruction, frozen=True):
    """A cost that is paid several times over, with its choice made anew each time (702.24a)."""

    cost: Instruction
    times: int

    async def do(self, ctx: Context) -> None:
        for _ in range(self.times):
            await carrying_out.follow(ctx, self.cost)

    def is_possible(self, ctx: Context) -> bool:
        lot = self.cost.what if isinstance(self.cost, Handling) else None
        if not isinstance(lot, Some) or not lot.jointly or not lot.amount:
            return self.cost.is_possible(ctx)
        left = lot.candidates(ctx)
        for _ in range(self.times):
            ways = combinations(left, lot.amount.count(ctx))
            taken = next((way for way in ways if lot.jointly.allows(ctx, way)), None)
            if taken is None:
                return False
            left = [one for one in left if one not in taken]
        return True


def _times_over(cost: Instruction, age: int) -> Instruction:
    """One choice for all of it would be narrower than one for each age counter."""
    is_narrower = any(
        isinstance(one, Some) and (one.jointly or not isinstance(cost, Handling)) for one in walk(cost)
    )
    return _Separately(cost, age) if is_narrower and age else scaled_by(cost, Number(age))


class _PayForEachAge(Instruction, frozen=True):
    price: Price

    @rule("702.24a")
    async def do(self, ctx: Context) -> Result:
        """In full or not at all."""
        age = values.counters(ctx.source, "age")
        others = tuple(_times_over(cost, age) for cost in self.price.others)
        return Result(await offers.offer(ctx, Price(self.price.mana * age, others)))


@keyword("cumulative upkeep", "(<keyword cost> | <mana symbol> or <mana symbol> | — draw <count> card .)")
def _cumulative_upkeep(
    price: Price | None, one: str, other_one: str, cards: Amount | None
) -> Sequence[Ability] | None:
    if cards:
        return _cumulative(Price("", (DrawCards(cards),)))
    return _cumulative(price or Price(f"{one[:-1]}/{other_one[1:]}"))  # either symbol pays, each time


worded(  # 702.32
    "fading N",
    "This permanent enters with N fade counters on it.",
    "At the beginning of your upkeep, remove a fade counter from this permanent. If you can't, sacrifice it.",
)


@keyword("vanishing", "[<number>]")
def _vanishing(number: Amount | None) -> Sequence[Ability]:  # 702.63
    return [
        *([enters_with(number, "time")] if number else []),  # 702.63b
        meaning(
            "At the beginning of your upkeep, if this permanent has a time counter on it, remove a time "
            "counter from it."
        ),
        meaning("When the last time counter is removed from this permanent, sacrifice it."),
    ]


def _cumulative(price: Price) -> Sequence[Ability] | None:  # 702.24
    if not all(scaled_by(cost, TWO) for cost in price.others):
        return None
    age = PlaceCounters((SoMany(ONE, "age"),), SELF)
    body = Steps((age, _PayForEachAge(price), If(Not(Did()), sacrifice(SELF))))
    return [triggered(_UPKEEP, body, Stays(SELF, PERMANENT))]


# del _cumulative_upkeep_old
