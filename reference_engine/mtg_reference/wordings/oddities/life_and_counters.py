"""Wordings about life, damage and counters that one card each has."""

from collections.abc import Sequence

from ...events import counters
from ...model.abilities import END_OF_TURN, Modifier
from ...model.context import Context
from ...model.events import BecomesTapped, Casts, Move, Proposed, Untap
from ...model.game import Game
from ...model.objects import Entity, GameObject
from ...model.tree import Condition, Filter, Instruction, Selector
from ...procedures import state_based
from ...queries import modifiers, values
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ...tracking import effects
from ..casting.countering import GoesElsewhere
from ..choosing_words import ChooseNumberFrom, ChosenNumber
from ..conditions import Stays, both
from ..filters import OfType, any_of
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


class NextSpellComesBack(Instruction, frozen=True):
    such: Filter

    async def do(self, ctx: Context) -> None:
        spell = _NextFromHand(self.such, len(ctx.game.turn.log))
        effects.begin(ctx, GoesElsewhere("hand", only_resolved=True, spell=spell), END_OF_TURN)


class _NextFromHand(Selector, frozen=True):
    such: Filter
    since: int  # events of the turn

    def select(self, ctx: Context) -> Sequence[Entity]:
        cast_since = [
            one.other
            for one in ctx.game.turn.log[self.since :]
            if isinstance(one, Casts) and one.subject is ctx.controller
        ]
        return [
            spell
            for spell in cast_since
            if isinstance(spell, GameObject)
            and spell.cast_as
            and spell.cast_as.cast_from == "hand"
            and self.such.fits(ctx, spell)
        ][:1]


vocabulary(
    "clause",
    {
        "the next time you cast an instant or sorcery spell from your hand this turn , "
        "put that card into your hand instead of into your graveyard as it resolves": NextSpellComesBack(
            any_of([OfType("Instant"), OfType("Sorcery")])
        )
    },
)
