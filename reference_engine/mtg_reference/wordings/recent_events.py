"""Narrower trigger events, and facts about what has just happened."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from ..errors import UnreadError
from ..model.abilities import Ability, Body
from ..model.context import About, Context
from ..model.events import BeginStep, Damage, Draw, Event
from ..model.objects import Entity, GameObject
from ..model.tree import Amount, Condition, Filter, Instruction, Node, Selector, Target, Trigger, walk
from ..reader.grammar import phrase, wording
from ..reader.scope import Scope
from .amounts import Comparison
from .conditions import Compare, Fits, Joined, Stays, exists
from .filters import ANYTHING, CARD, IS_THIS, IS_YOU, PERMANENT, PLAYER, YOURS, Is, all_of
from .flow import If, Steps
from .for_each import ForEach
from .history import Times, Underwent, happened
from .lasting import Later
from .lines import triggered
from .moving.putting import Put
from .pronouns import IT, THEM, Treated
from .sentences import Amendment
from .when import Deals, Happens


class _DrawsBeyondTheFirst(Happens, frozen=True):
    def match(self, ctx: Context, event: Event) -> About | None:
        game, player = ctx.game, event.subject
        in_step = takewhile(lambda one: not isinstance(one, BeginStep), reversed(game.turn.log))
        draws = [one for one in in_step if isinstance(one, Draw) and one.subject is player]
        is_first = game.step == "draw" and player in game.turn.side and draws[-1:] == [event]
        return None if is_first else Happens.match(self, ctx, event)


class _DealsToAnyPlayers(Deals, frozen=True):
    def once_for(self, event: Event) -> object:
        return self.together or event.others()


phrase(
    "happening",
    "draw a card except the first one (you | they) draw in each of (your | their) draw steps",
    lambda: _DrawsBeyondTheFirst(Draw, CARD),
)
phrase(
    "happening",
    "deal <damage> to one or more players",
    lambda kind: _DealsToAnyPlayers(Damage, PLAYER, True, False, *kind),
)


@wording("fact", "<self> has dealt <bound> damage this turn")
def _has_dealt(this: Selector, how_much: Comparison) -> Condition:
    dealt = Times(Happens(Damage, reversed=True, who=IS_THIS), in_all=True)
    return Joined("and", (Fits(this, ANYTHING), Compare(dealt, how_much)))  # "her" is then this


@wording("fact", "you 've drawn more than <number> card[s] this turn")
def _drew_more_than(count: Amount) -> Condition:
    return happened(Happens(Draw, who=IS_YOU), Comparison(">", count))


@wording("qualifier", "dealt <damage> this turn by <one>")
def _dealt_damage_by(kind: tuple[bool | None], source: Filter) -> Filter:
    return Underwent(Times(Deals(Damage, source, False, False, *kind)))


@wording("line", "whenever <event> , or <event> , or <event> , <body>")
def _three_triggers(first: Trigger, second: Trigger, third: Trigger, body: Body) -> tuple[Ability, ...]:
    return tuple(triggered(event, body) for event in (first, second, third))


@wording("sentence", "if a player is dealt damage this way , <statement> .")
def _if_a_player_was_hit(body: Instruction) -> Instruction | None:
    """In it, "they" is that player."""
    return None if THEM in walk(body) else ForEach(all_of(PLAYER, Is(Treated("dealt"))), body)


class _HitByThisSpell(Filter, frozen=True):
    def bind(self, scope: Scope) -> Node:
        if not scope.own_nouns & {"instant", "sorcery"}:
            raise UnreadError("it does not say when the damage was dealt")
        return scope.bind(Is(Treated("dealt")))


phrase("qualifier", "dealt damage by <own name>", lambda _: _HitByThisSpell())


class _SourcesOf(Selector, frozen=True):
    abilities: Selector

    def select(self, ctx: Context) -> Sequence[Entity]:
        said = [one.announcement for one in self.abilities.select(ctx) if isinstance(one, GameObject)]
        return [one.ctx.source for one in said if one]


@wording("sentence", "if an ability of (a | an) <noun> is countered this way , <statement> .")
def _if_its_ability_was_countered(source: Filter, body: Instruction) -> Instruction:
    return ForEach(all_of(source, Is(_SourcesOf(Treated("countered")))), body)


class _IfItCameToYou(Amendment, frozen=True):
    """Of the card that a delayed trigger returns."""

    body: Instruction

    def amend(self, previous: Instruction) -> Instruction | None:
        if not isinstance(previous, Later) or not isinstance(put := previous.body.modes[0].instruction, Put):
            return None
        return replace(
            previous, body=Body.of(Steps((put, If(Stays(IT, all_of(PERMANENT, YOURS)), self.body))))
        )


phrase("sentence", "if it entered under your control , <statement> .", _IfItCameToYou)


class _WhenItIsExiled(Amendment, frozen=True):
    """A reflexive trigger (603.12), where one card at most is exiled."""

    card: Filter
    body: Body

    def amend(self, previous: Instruction) -> Instruction | None:
        what = getattr(previous, "what", None)
        if previous.participle() != "exiled" or not isinstance(what, Target) or what.is_plural():
            return None
        return Steps((previous, If(exists(all_of(self.card, Is(Treated("exiled")))), Later(None, self.body))))


phrase("sentence", "when (a | an) <noun> is exiled this way , <body>", _WhenItIsExiled)
