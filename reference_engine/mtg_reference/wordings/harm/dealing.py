"""Instructions that deal damage (120.2b)."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from ...errors import UnreadError
from ...events import damage, prevention
from ...model.context import Context
from ...model.events import Damage, Proposed
from ...model.objects import Entity, GameObject
from ...model.references import EACH, THIS, ZERO, OfEvent
from ...model.tree import Amount, Instruction, Node, Proposing, Selector, Target, walk
from ...queries import influence
from ...reader.grammar import include, phrase, vocabulary, wording
from ...reader.scope import PLAYERS, Mention, Scope
from ...table import rule
from ..amounts import UNSAID, Defined, X, counted, halved, times
from ..filters import OPPONENT, ControlledBy, Is, Non, all_of, any_of
from ..pronouns import IT, SUBJECT, THEM, Pronoun, Subject, Treated
from ..selectors import Behind, Every, Some, Together
from ..sentences import Amendment, altered
from ..things import ANY_TARGET


class Blow(Node, frozen=True):
    """An amount of damage and who is dealt it."""

    amount: Amount
    to: Selector | None  # none for whoever the last damage was for: "deals 4 damage instead"
    amount_first: bool = False  # in the text; otherwise it may speak of each recipient
    split_evenly: bool = False

    def shares(self, ctx: Context, each_is_source: bool) -> dict[Entity, int]:
        assert self.to
        if isinstance(self.to, Target) and self.to.divides:
            return {one.entity: one.share for one in ctx.targets.get(self.to.slot, ())}  # 601.2d
        recipients = influence.affected(ctx, self.to)
        if self.split_evenly:
            return {one: self.amount.count(ctx) // len(recipients) for one in recipients}
        varies = self.to.is_plural() and not each_is_source and not self.amount_first
        return {one: self.amount.count(replace(ctx, each=one) if varies else ctx) for one in recipients}


class DealDamage(Proposing, frozen=True):
    payable = True  # "unless they have it deal 5 damage to them"
    source: Selector
    blows: tuple[Blow, ...]
    preventable: bool = True
    spills: bool = False  # the excess goes to the creature's controller
    by_each: bool = False  # of several sources

    def participle(self) -> str:
        return "dealt"

    def scaled(self, each: Amount) -> Instruction | None:
        blow = self.blows[0]
        return (
            None if self.blows[1:] else replace(self, blows=(replace(blow, amount=times(blow.amount, each)),))
        )

    def bind(self, scope: Scope) -> Node:
        source, last = scope.bind(self.source), scope.last("dealt")
        earlier = last if isinstance(last, DealDamage) else None
        if earlier and self.source == Subject(IT) and source == earlier.blows[-1].to:
            source = scope.notes["subject"] = earlier.source  # "It deals 4 damage instead"
        said = scope.about(source)
        if said and said.places == PLAYERS:
            raise UnreadError("a player deals no damage")
        with scope.each(source):
            blows = tuple(_bound(scope, blow, source, earlier) for blow in self.blows)
        if (
            said and source != THIS and isinstance(scope.x, Defined) and scope.x in walk(blows)
        ):  # "..., where X is its power"
            scope.mentions.append(said)
        counted(scope, self.key, blows[-1].amount)
        return replace(self, source=source, blows=blows, by_each=bool(said and said.plural))

    @rule("120.1", "120.2b", "113.7a", "608.2h")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        for blow in self.blows:
            assert blow.to
            await blow.to.choose(ctx)
        dealt = [
            Damage(recipient, amount, source, preventable=self.preventable, cause=ctx)
            for source in influence.known_objects(ctx, self.source)
            for blow in self.blows
            for recipient, amount in blow.shares(
                replace(ctx, each=source) if self.by_each else ctx, self.by_each
            ).items()
        ]
        dealt = damage.joined(dealt)
        return [part for one in dealt for part in _spilled(ctx, one)] if self.spills else dealt


@rule("120.4a")
def _spilled(ctx: Context, event: Damage) -> list[Damage]:
    if not isinstance(event.subject, GameObject):
        return [event]
    return prevention.redirect(
        ctx, event, damage.excess(ctx.game, event.subject, [event]), event.subject.controller
    )


class _Itself(Selector, frozen=True):
    def bind(self, scope: Scope) -> Node:
        said = scope.about(subject := scope.notes["subject"])
        return EACH if said and said.plural else cast(Selector, subject)


def _bound(scope: Scope, blow: Blow, source: Selector, earlier: DealDamage | None) -> Blow:
    """A card doesn't call itself "it" as what it deals damage to, and a spell has no power or counters."""

    def is_other(said: Mention) -> bool:
        return said.selector != source

    is_spell = source == THIS and bool(scope.own_nouns & {"instant", "sorcery"})

    def amount() -> Amount:
        return scope.among(blow.amount, is_other) if is_spell else scope.bind(blow.amount)

    if blow.to is None:
        if (
            not earlier
            or earlier.source != source
            or earlier.blows[1:]
            or (same := earlier.blows[0].to) is None
        ):
            raise UnreadError("it does not say what is dealt the damage")
        if isinstance(same, Target) and same.divides:
            raise UnreadError("it does not say how the damage is divided")
        return replace(blow, amount=amount(), to=same)
    first = amount() if blow.amount_first else None
    hides_source = is_spell or blow.to == IT or (source == THIS and Behind(IT) in walk(blow.to))
    victim: Selector = blow.to
    if isinstance(blow.to, Pronoun) and blow.to.noun and scope.about(EACH) and source.is_plural():
        to = scope.among(victim, lambda said: said.selector != EACH)  # not each source
    else:
        to = scope.among(blow.to, is_other) if hides_source else scope.bind(blow.to)
    if blow.to == THEM and to == OfEvent("others"):
        raise UnreadError('"them" is the player there')
    if first:
        return replace(blow, amount=first, to=to)
    said, is_creature = scope.about(to), source != THIS or "creature" in scope.own_nouns
    if IT in walk(blow.amount) and is_creature and said and said.places != PLAYERS and blow.to != _Itself():
        raise UnreadError('"its" could mean the source or what is dealt the damage')
    source_said = scope.about(source)
    with scope.each(THIS if source_said and source_said.plural else to):
        return replace(blow, amount=amount(), to=to)


include("victim", "thing")
phrase(
    "victim",
    "each opponent and each <each noun> they control",
    lambda noun: Together((Every(OPPONENT), Every(all_of(noun, ControlledBy(OPPONENT))))),
)
vocabulary("victim", {"(itself | themselves | himself | herself)": _Itself()})
phrase("blow", "<count> damage to <victim>", Blow)
phrase("blow", "damage equal to <amount> to <victim>", lambda amount, to: Blow(amount, to, True))
phrase(
    "blow", "half x damage , rounded <(up | down)> , to <victim>", lambda way, to: Blow(halved(X(), way), to)
)
phrase("deed", "deal <blow,and>", lambda blows: DealDamage(SUBJECT, blows))
phrase("deed", "deal damage to <victim>", lambda to: DealDamage(SUBJECT, (Blow(UNSAID, to),)))
phrase("deed", "deal <count> damage", lambda amount: DealDamage(SUBJECT, (Blow(amount, None),)))
phrase(
    "deed",
    "deal an additional <number> damage to <victim>",
    lambda amount, to: DealDamage(SUBJECT, (Blow(amount, to),)),
)


@wording("deed", "deal (<count> damage | damage equal to <amount> [,]) divided as you choose among <target>")
def _divided(count: Amount | None, equal_to: Amount, among: Target) -> Instruction:
    return DealDamage(SUBJECT, (Blow(ZERO, replace(among, divides=count or equal_to)),))


phrase(
    "deed",
    "deal <count> damage divided evenly , rounded down , among <definite>",
    lambda amount, among: DealDamage(SUBJECT, (Blow(amount, among, True, True),)),
)
phrase("qualifier", "[that was] dealt damage this way", lambda: Is(Treated("dealt")))


class _Unpreventable(Amendment, frozen=True):
    def amend(self, previous: Instruction) -> Instruction | None:
        return altered(previous, DealDamage, lambda one: replace(one, preventable=False))


vocabulary("sentence", {"(the | that | this) damage can't be prevented .": _Unpreventable()})
phrase("qualified", "<clauses> and (the | that) damage can't be prevented", _Unpreventable().amend)
vocabulary(
    "player",
    {"that player or that (planeswalker | permanent) 's controller": Behind(Pronoun("permanent or player"))},
)
vocabulary("pronoun", {"that creature or planeswalker": Pronoun("permanent")})
phrase(
    "victim",
    "<player> or (a | an) <noun>",
    lambda who, noun: None if who.is_plural() else Some(any_of([Is(who), noun])),
)
phrase(
    "target", "any target other than <singled out>", lambda that: Target(all_of(ANY_TARGET, Non(Is(that))))
)
phrase("target", "any target that isn't <complement>", lambda such: Target(all_of(ANY_TARGET, Non(such))))
