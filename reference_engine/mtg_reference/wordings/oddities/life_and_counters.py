"""Wordings about life, damage and counters that one card each has."""

from ...events import counters
from ...model.abilities import Modifier
from ...model.context import Context
from ...model.events import BecomesTapped, Move, Proposed, Untap
from ...model.game import Game
from ...model.tree import Condition
from ...procedures import state_based
from ...queries import modifiers, values
from ...reader.grammar import phrase
from ...table import rule
from ..choosing_words import ChooseNumberFrom, ChosenNumber
from ..conditions import Stays, both
from ..flow import If, Steps
from ..harm.dealing import Blow, DealDamage
from ..life_totals import ChangeLife
from ..pronouns import SUBJECT


class StartedUntapped(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        source = ctx.source
        for event in ctx.game.turn.log:
            if isinstance(event, Move) and event.result is source:
                return False
            if isinstance(event, BecomesTapped | Untap) and event.subject is source:
                return isinstance(event, BecomesTapped)
        return not source.tapped


class CounterLimit(Modifier, frozen=True):
    most: int
    kind: str


@rule("122.4", "704.5r")
async def _remove_surplus_counters(game: Game) -> list[Proposed]:
    for permanent in game.battlefield:
        for limit, _ in modifiers.of(game, permanent, CounterLimit) if permanent.counters else ():
            surplus = values.counters(permanent, limit.kind) - limit.most
            counters.remove(game, permanent, limit.kind, max(0, surplus))
    return []


state_based.FURTHER.append(_remove_surplus_counters)
phrase("fact", "<self> started the turn untapped", lambda this: both(Stays(this), StartedUntapped()))
phrase(
    "ability",
    "<self> can't have more than <integer> <counter kind> counters on it .",
    lambda _, most, kind: CounterLimit(most, kind),
)
phrase(
    "sentence",
    "you gain <number> life if <condition> and <number> life if <condition> .",
    lambda one, first, two, second: Steps(
        (If(first, ChangeLife(one, True)), If(second, ChangeLife(two, True)))
    ),
)
phrase(
    "deed",
    "deal an amount of damage of your choice to <victim>",
    lambda to: Steps((ChooseNumberFrom(), DealDamage(SUBJECT, (Blow(ChosenNumber(), to),)))),
)
