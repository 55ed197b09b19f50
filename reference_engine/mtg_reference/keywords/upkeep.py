"""Keywords that must be kept up: echo, cumulative upkeep, fading and vanishing."""

from collections.abc import Sequence

from ..model.abilities import Ability, Price
from ..model.context import Context, Result
from ..model.events import BeginStep, ChangesControl, Move
from ..model.references import ONE, YOU, Number
from ..model.tree import Amount, Condition, Instruction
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
from ..wordings.moving.removal import sacrifice
from ..wordings.pronouns import SELF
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


class _PayForEachAge(Instruction, frozen=True):
    price: Price

    @rule("702.24a")
    async def do(self, ctx: Context) -> Result:
        """In full or not at all."""
        age = values.counters(ctx.source, "age")
        others = tuple(scaled_by(cost, Number(age)) for cost in self.price.others)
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
