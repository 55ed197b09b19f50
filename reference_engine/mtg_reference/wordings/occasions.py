"""Triggers that hold only on some occasions: "during your turn", "alone", "for the first time each turn"."""

from msgspec.structs import replace

from ..model.abilities import ON_STACK
from ..model.context import About, Context
from ..model.events import Attacks, Casts, ChangesControl, Event, Move
from ..model.objects import GameObject, player_behind
from ..model.references import ONE, OfEvent
from ..model.tree import Condition, Filter, Node, Selector, Trigger
from ..reader.grammar import phrase, vocabulary, wording
from ..reader.scope import PLAYERS, Scope
from ..table import rule
from .amounts import Comparison
from .conditions import During, Fits, Stays, exists
from .filters import (
    ATTACKING,
    CREATURE,
    IS_YOU,
    OPPONENT,
    ControlledBy,
    InState,
    Is,
    OfObjects,
    all_of,
)
from .happenings import Verb
from .history import matches_in
from .pronouns import Self
from .qualifiers import InCombatWith
from .when import ATTACKS, Happens, MovesIt


class Narrowed(Trigger, frozen=True):
    event: Trigger

    def watches(self) -> tuple[type[Event], ...]:
        return self.event.watches()

    def looks_back(self, event: Event) -> bool:
        return self.event.looks_back(event)

    def once_for(self, event: Event) -> object:
        return self.event.once_for(event)

    def is_about_the_move(self, event: Move) -> bool:
        return self.event.is_about_the_move(event)

    def works_in(self) -> frozenset[str] | None:
        return self.event.works_in()


class While(Narrowed, frozen=True):
    """Unlike an intervening "if", this is not checked again on resolution."""

    condition: Condition

    def bind(self, scope: Scope) -> Node:
        return While(scope.bind(self.event), scope.aside(self.condition))

    def match(self, ctx: Context, event: Event) -> About | None:
        about = self.event.match(ctx, event)
        return about if about and self.condition.holds(replace(ctx, about=about)) else None

    def works_in(self) -> frozenset[str] | None:
        is_about_itself = isinstance(self.condition, Stays) and isinstance(self.condition.subject, Self)
        return (
            self.condition.filter.places()
            if isinstance(self.condition, Stays) and is_about_itself
            else self.event.works_in()
        )


class Nth(Narrowed, frozen=True):
    """The nth such event of its subject this turn, counting those before the ability existed."""

    nth: int

    def match(self, ctx: Context, event: Event) -> About | None:
        about = self.event.match(ctx, event)
        earlier = matches_in(ctx, ctx.game.turn, self.event, before=event) if about else []
        return (
            about
            if about and sum(one.subjects == about.subjects for one in earlier) == self.nth - 1
            else None
        )


@wording("event", "<plain event> for the first time each turn")
def _first_time(event: Trigger) -> Trigger | None:
    """Not where several simultaneous events could share the first time."""
    is_single = isinstance(event, Happens) and not event.together and not event.once
    return Nth(event, 1) if is_single else None


@wording(
    "plain event",
    "<whoever> (<verb on> | <verb on, of one>) (your | their) <ordinal> <noun> (each turn | in a turn | "
    "during <whose turn> turn)",
)
def _nth_one(
    who: Filter, verb: Verb | None, of_one: Verb, nth: int, what: Filter, turn: Filter | None
) -> Trigger:
    event = Nth(replace((verb or of_one)(what), who=who), nth)
    return While(event, During(turn)) if turn else event


phrase("event", "<plain event> <time>", While)
phrase("event", "<plain event> while <condition>", While)
phrase("event", "<plain event> while <quality>", lambda event, state: While(event, Fits(OfEvent(), state)))


def attackers(description: Filter, how_many: Comparison) -> Condition:
    return exists(all_of(description, ATTACKING), how_many)


@wording("plain event", "<one> attack[s] alone")
@rule("506.5", "702.83b")
def attacks_alone(who: Filter) -> Trigger | None:
    return (
        None
        if who.places() == PLAYERS
        else While(replace(ATTACKS, who=who), attackers(CREATURE, Comparison("=", ONE)))
    )


@wording("plain event", "<whoever> attack[s] [<whoever>] with <bound> <nouns>")
@rule("508.3c")
def _attacks_with(
    player: Filter, defender: Filter | None, how_many: Comparison, what: Filter
) -> Trigger | None:
    if defender and not isinstance(defender, Is):
        return None  # it would trigger for each player attacked
    theirs = all_of(what, ControlledBy(player))
    company = all_of(theirs, InCombatWith("attacking", defender) if defender else None)
    return While(Happens(Attacks, defender, who=theirs, together=True), attackers(company, how_many))


@wording("plain event", "<self> and <bound> <noun or nouns> attack")
def _attacks_in_company(this: Selector, how_many: Comparison, others: Filter) -> Trigger:
    return While(replace(ATTACKS, who=Is(this)), attackers(others, how_many))


@wording("plain event", "<whoever> (is | are | 're) attacked")
@rule("508.3b")
def _is_attacked(who: Filter) -> Trigger:
    return Happens(Attacks, who=who, reversed=True, once=True)


class AttackingAlone(OfObjects, frozen=True):
    @rule("506.5")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return list(ctx.game.combat.attacking) == [obj]


vocabulary("complement", {"attacking alone": AttackingAlone()})


class _EachPlayerAttacked(Happens, frozen=True):
    """ "Whenever you attack a player": once for each such player, whatever the number of attackers."""

    @rule("508.3e")
    def match(self, ctx: Context, event: Event) -> About | None:
        attacker = player_behind(event.subject)
        return (
            About((attacker,), event.others(), 1)
            if self.who.fits(ctx, attacker) and self.other and self.other.fits(ctx, event.others()[0])
            else None
        )

    @rule("508.3e")
    def once_for(self, event: Event) -> object:
        return player_behind(event.subject), event.others()


@wording("plain event", "<whoever> attack[s] <whoever>")
def _attacks_a_player(attacker: Filter, defender: Filter) -> Trigger:
    return _EachPlayerAttacked(Attacks, defender, who=attacker)


@wording("plain event", "a spell or ability an opponent controls causes you to discard <one>")
def _made_to_discard(card: Filter) -> Trigger:
    return _ByAnOpponent(MovesIt("discard", card, who=IS_YOU))


class _ByAnOpponent(Narrowed, frozen=True):
    def match(self, ctx: Context, event: Move) -> About | None:
        is_theirs = event.cause and event.cause.resolving and OPPONENT.fits(ctx, event.cause.controller)
        return self.event.match(ctx, event) if is_theirs else None


phrase(
    "fact",
    "<so many> (is | are) <(attacking | blocking)> [<whoever>]",
    lambda some, how, whom: (
        None
        if whom and how == "blocking"
        else exists(all_of(some[0], InCombatWith("attacking", whom) if whom else InState(how)), some[1])
    ),
)


class _GainsControl(Happens, frozen=True):
    def match(self, ctx: Context, event: Event) -> About | None:
        return About((event.subject,)) if event.subject is ctx.source else None


phrase(
    "plain event",
    "you gain control of <self> from another player",
    lambda this: _GainsControl(ChangesControl, who=Is(this)),
)


class _IsSuchAnEvent(Condition, frozen=True):
    """The event that triggered the ability is also one of these."""

    event: Trigger

    def bind(self, scope: Scope) -> Node:
        return _IsSuchAnEvent(scope.aside(self.event))

    def holds(self, ctx: Context) -> bool:
        return type(ctx.event) in self.event.watches() and bool(self.event.match(ctx, ctx.event))


phrase(
    "fact",
    "it 's the <ordinal> <spell noun> you ['ve] cast this turn",
    lambda nth, spell: _IsSuchAnEvent(Nth(Happens(Casts, spell, who=IS_YOU), nth)),
)
phrase("spell noun", "<noun>", lambda noun: noun if noun.places() == ON_STACK else None)
