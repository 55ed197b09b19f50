"""More ways to say which objects are meant: jointly, at random, with exceptions, by their place."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from ...asking import choices
from ...events.zones import ReadsGraveyardOrder
from ...model.abilities import IN_GRAVEYARD
from ...model.context import Context
from ...model.objects import Entity, GameObject, player_behind
from ...model.references import ZERO
from ...model.subtypes import SUBTYPES_OF
from ...model.tree import Filter, Instruction, Joint, Node, Selector, Target, walk
from ...queries import attaching, finding, influence
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ..amounts import Arithmetic, Comparison, Count, measured
from ..filters import CARD, IS_YOU, OPPONENT, YOURS, In, Is, Non, OfObjects, OwnedBy, all_of, any_of
from ..nouns import other
from ..qualifiers import Measuring
from ..selectors import Behind, Every, Some, Top
from .handling import Handling, lots_together


class AllDifferent(Joint, frozen=True):
    measure: str  # or "name"

    @rule("201.2b")
    def allows(self, ctx: Context, chosen: Sequence[Entity]) -> bool:
        objects = [one for one in chosen if isinstance(one, GameObject)]
        seen = {one.now.name if self.measure == "name" else measured(one, self.measure) for one in objects}
        return len(seen) == len(objects)


class InTotal(Joint, frozen=True):
    measure: str
    comparison: Comparison

    def allows(self, ctx: Context, chosen: Sequence[Entity]) -> bool:
        return self.comparison.holds_for(ctx, sum(measured(one, self.measure) for one in chosen))


class OfOnePlayer(Joint, frozen=True):
    def allows(self, ctx: Context, chosen: Sequence[Entity]) -> bool:
        return len(set(map(player_behind, chosen))) < 2


class OfDifferentPlayers(Joint, frozen=True):
    def allows(self, ctx: Context, chosen: Sequence[Entity]) -> bool:
        return len(set(map(player_behind, chosen))) == len(chosen)


for _plural, _measure in (("names", "name"), ("mana values", "mana value"), ("powers", "power")):
    vocabulary("joint", {f"(with | that each have) different {_plural}": AllDifferent(_measure)})
phrase("joint", "with [a] total <measure> [of] <bound>", InTotal)
vocabulary(
    "joint",
    {
        "controlled by the same (player | opponent)": OfOnePlayer(),
        "controlled by different players": OfDifferentPlayers(),
    },
)
phrase("joint and more", "<joint> <qualifier*>", lambda joint, more: (joint, more))
vocabulary("joint and more", {"(from | in) a single graveyard": (OfOnePlayer(), (In("graveyard"),))})


def _jointly(those: Some | Target, said: tuple[Joint, tuple[Filter, ...]]) -> Selector | None:
    description = all_of(those.filter, *said[1])
    return replace(those, filter=description, jointly=said[0]) if description.places() else None


phrase("named", "<target> <joint and more>", _jointly)
phrase("chosen", "<some> <joint and more>", _jointly)
phrase(
    "chosen",
    "<some> (<(at random | chosen at random)> | of (their | your) choice) <qualifier+>",
    lambda some, randomly, more: replace(some, filter=all_of(some.filter, *more), at_random=bool(randomly)),
)
phrase("chosen", "<some> chosen at random", lambda some: replace(some, at_random=True))


def _one_or_another(first: Filter, second: Filter) -> Selector | None:
    """ "A creature card or a land card from among them"."""
    lots = lots_together((Some(first), Some(second)))
    kinds = [one.filter for one in walk(lots) if isinstance(one, Some)]
    return Some(any_of(kinds)) if kinds[0].places() == kinds[1].places() else None


phrase("lot", "(a | an) <noun> or (a | an) <noun>", _one_or_another)
phrase("lot", "another <noun> or (a | an) <noun>", lambda one, two: _one_or_another(other(one), two))


@wording("handled", "<some,and/or>")
def _any_of_these(some: tuple[Some, ...]) -> Selector | None:
    return lots_together(tuple(replace(one, up_to=True) for one in some)) if some[1:] else None


def all_but(those: Selector, spared: Filter) -> Selector | None:
    return Every(all_of(those.filter, Non(spared))) if isinstance(those, Every) else None


phrase("spared", "[,] except [for] <nouns>", lambda spared: spared)
phrase("spared", "[,] except for (<self> | <pronoun>)", lambda this, that: Is(this or that))
phrase("handled", "<named> <spared>", all_but)
phrase(
    "returning",
    "<named> <place> <spared>",
    lambda those, place, spared: (what := all_but(those, spared)) and replace(place, what=what),
)
vocabulary("qualifier", {"you [both] own and control": all_of(OwnedBy(IS_YOU), YOURS)})


class EndOfGraveyard(Selector, ReadsGraveyardOrder, frozen=True):
    top: bool
    filter: Filter

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        scope.mention(bound, bound.filter)
        return bound

    @rule("404.2")
    def select(self, ctx: Context) -> Sequence[Entity]:
        cards = finding.fitting(ctx, self.filter)
        return cards[-1:] if self.top else cards[:1]


@wording("lot", "the <(top | bottom)> <noun> of <zone>")
def _end_of_graveyard(end: str, noun: Filter, zone: Filter) -> Selector | None:
    is_one_graveyard = zone.places() == IN_GRAVEYARD and any(isinstance(one, Is) for one in walk(zone))
    return EndOfGraveyard(end == "top", all_of(noun, zone)) if is_one_graveyard else None


phrase("player", "the <(owner | controller)> of <target>", lambda relation, that: Behind(that, relation))


class _AtLeastOne(Joint, frozen=True):
    def allows(self, ctx: Context, chosen: Sequence[Entity]) -> bool:
        return bool(chosen)


class _CouldEnchant(OfObjects, frozen=True):
    host: Selector

    @rule("702.5a")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return any(attaching.can_attach(ctx.game, obj, host) for host in influence.known(ctx, self.host))


phrase("lot", "one or more <nouns>", lambda noun: Some(noun, None, jointly=_AtLeastOne()))
phrase("qualifier", "that could enchant (<self> | <pronoun>)", lambda this, that: _CouldEnchant(this or that))
phrase(
    "lot",
    "all but <number> of <pronoun>",
    lambda kept, those: Some(Is(those), Arithmetic(Count(Is(those)), "minus", kept)),
)


@wording("named", "<target> from the battlefield and/or <nouns>")
def _there_or_elsewhere(permanents: Target, cards: Filter) -> Selector | None:
    return replace(permanents, filter=any_of([permanents.filter, cards])) if cards.places() else None


class _AllButTheBottom(Top, frozen=True):
    def select(self, ctx: Context) -> Sequence[Entity]:
        return [card for one in influence.players(ctx, self.whose) for card in one.zones["library"][:-1]]


class _OpponentsPick(Some, frozen=True):
    async def choose(self, ctx: Context) -> None:
        picker = await choices.an_opponent(ctx) if self.candidates(ctx) else ctx.actor
        await Some.choose(self, replace(ctx, acting=picker))


phrase("pile", "all but the bottom card of <whose> library", partial(_AllButTheBottom, ZERO))
phrase(
    "chosen",
    "(a | an) <noun> of an opponent 's choice from your <zone name>",
    lambda noun, zone: _OpponentsPick(all_of(noun, In(zone), OwnedBy(IS_YOU))),
)


class _ShareALandType(Joint, frozen=True):
    def allows(self, ctx: Context, chosen: Sequence[Entity]) -> bool:
        kinds = [one.now.subtypes for one in chosen if isinstance(one, GameObject)]
        return len(kinds) < 2 or bool(SUBTYPES_OF["Land"].intersection(*kinds))


vocabulary("joint", {"that share a land type": _ShareALandType()})
vocabulary(
    "pile",
    {
        "all cards from all opponents ' hands and graveyards": Every(
            all_of(CARD, any_of([In("hand"), In("graveyard")]), OwnedBy(OPPONENT))
        )
    },
)


class _TypesAmongThem(Joint, frozen=True):
    how_many: Comparison

    def allows(self, ctx: Context, chosen: Sequence[Entity]) -> bool:
        types = {kind for one in chosen if isinstance(one, GameObject) for kind in one.now.types}
        return self.how_many.holds_for(ctx, len(types))


phrase(
    "joint",
    "with <number> or more card types among them",
    lambda least: _TypesAmongThem(Comparison(">=", least)),
)


@wording("action", "return from <zone> <place> <target> that each have a different mana value <bound>")
def _of_different_values(
    zone: Filter, place: Handling, cards: Target, bound: Comparison
) -> Instruction | None:
    what = _jointly(cards, (AllDifferent("mana value"), (zone, Measuring("mana value", bound))))
    return replace(place, what=what) if what else None
