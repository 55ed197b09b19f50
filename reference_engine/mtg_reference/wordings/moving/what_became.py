"""Asking where an earlier instruction, or anything this turn, has put a card."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...errors import UnreadError
from ...model.abilities import ON_BATTLEFIELD
from ...model.context import Context
from ...model.events import Draw, Move
from ...model.objects import Entity, GameObject
from ...model.references import OfEvent, ResultOf
from ...model.tree import Condition, Filter, Node, Selector, walk
from ...queries import finding
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ..amounts import Comparison
from ..conditions import Fits, Not, exists
from ..filters import (
    ANYTHING,
    CARD,
    IS_YOU,
    PERMANENT,
    ControlledBy,
    In,
    Is,
    OfObjects,
    OfType,
    OwnedBy,
    all_of,
)
from ..pronouns import IT, Treated
from ..selectors import ExiledWithThis


class PutThisWay(OfObjects, frozen=True):
    """An earlier instruction of this ability moved it to such a place."""

    where: Filter
    as_they_were: bool = False

    def of_permanents(self) -> Filter:
        """A "permanent put into a graveyard this way" is as it was before it moved."""
        return replace(self, as_they_were=self.where.places() != ON_BATTLEFIELD)

    def bind(self, scope: Scope) -> Node:
        keys = tuple(scope.notes.get("moved by", ()))
        if keys:
            arrivals = _Arrivals(keys, scope.bind(self.where), self.as_they_were)
            return Is(arrivals, None if self.as_they_were else self.where.places())
        if scope.notes.get("event put") == self.where.places():
            return Is(OfEvent("others"), self.where.places())
        raise UnreadError("nothing has been put anywhere")


class _Arrivals(Selector, frozen=True):
    keys: tuple[int, ...]
    where: Filter
    as_they_were: bool

    def select(self, ctx: Context) -> Sequence[Entity]:
        arrived = {ctx.moved.get(one, one): one for key in self.keys for one in ResultOf(key).select(ctx)}
        return [
            was if self.as_they_were else new for new, was in arrived.items() if self.where.fits(ctx, new)
        ]


class _WasPut(Condition, frozen=True):
    """Here "the card" is what might have been moved, and not what came of moving it."""

    that: Selector
    zone: Filter

    def bind(self, scope: Scope) -> Node:
        last = max(scope.notes.get("moved by", ()), default=0)
        that = scope.among(
            self.that, lambda one: not isinstance(one.selector, ResultOf) or one.selector.key < last
        )
        return exists(all_of(scope.bind(PutThisWay(self.zone)), Is(that)))


class CameThisTurn(OfObjects, frozen=True):
    origin: Filter

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        this_turn = finding.this_turn(ctx.game, Move)
        return any(move.result is obj and self.origin.fits(ctx, move.subject) for move in this_turn)


phrase("into", "(into | onto | to) <zone>", lambda zone: zone)


@wording("qualifier", "[you] put <into> this way")
def _put_this_way(zone: Filter) -> Filter | None:
    return None if zone == PERMANENT else PutThisWay(zone)


def _did_put(some: tuple[Filter, Comparison], zone: Filter) -> Condition | None:
    is_still_such = CARD in walk(some[0]) or zone == PERMANENT
    return exists(all_of(some[0], PutThisWay(zone)), some[1]) if is_still_such else None


phrase("fact", "<so many> (is | are | was | were) put <into> this way", _did_put)
phrase("fact", "you put <so many> <into> this way", _did_put)
phrase(
    "fact",
    "you (don't | didn't) put <so many> <into> this way",
    lambda some, zone: (did := _did_put(some, zone)) and Not(did),
)
phrase(
    "fact",
    "you (don't | didn't) put <pronoun> <into> [this way]",
    lambda that, zone: Not(_WasPut(that, zone)),
)
phrase(
    "qualifier",
    "that (was | were) put there [from (<zone> | anywhere)] this turn",
    lambda origin: CameThisTurn(origin or ANYTHING),
)
vocabulary("qualifier", {"that died this way": PutThisWay(In("graveyard"), as_they_were=True)})
phrase(
    "fact",
    "<pronoun> (is | was) put <into> this way",
    lambda that, zone: exists(all_of(PutThisWay(zone), Is(that))),
)
phrase("fact", "<pronoun> dies this way", lambda that: exists(all_of(PutThisWay(In("graveyard")), Is(that))))
phrase(
    "qualifier",
    "<whoever> controlled that (was | were) <participle> this way",
    lambda who, done: all_of(Is(Treated(done)), ControlledBy(who)),
)
phrase(
    "qualifier",
    "<participle> from <zone> this way",
    lambda done, zone: Is(_From(Treated(done), zone)),
)


class _From(Selector, frozen=True):
    """Those that were in that zone when they were moved."""

    those: Selector
    zone: Filter

    def select(self, ctx: Context) -> Sequence[Entity]:
        return [one for one in self.those.select(ctx) if self.zone.fits(ctx, one)]


class _MadeByThis(OfObjects, frozen=True):
    @rule("607.2c")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        events = (event for turn in (*ctx.game.earlier_turns, ctx.game.turn) for event in turn.log)
        return any(
            isinstance(one, Move) and one.result is obj and one.cause and one.cause.source is ctx.source
            for one in events
        )


phrase("qualifier", "(created | put onto the battlefield) with <self>", lambda _: _MadeByThis())
phrase("pronoun", "the card <participle> this way", lambda done: Treated(done, CARD))
phrase("pronoun", "the creatures <participle> this way", lambda done: Treated(done, OfType("Creature"), True))
phrase("pronoun", "the creature <participle> this way", lambda done: Treated(done, OfType("Creature")))


class _DrawnThisTurn(OfObjects, frozen=True):
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return any(draw.card is obj for draw in finding.this_turn(ctx.game, Draw))


vocabulary("qualifier", {"drawn this turn": _DrawnThisTurn()})
phrase("fact", "it entered from <zone>", lambda origin: Fits(IT, CameThisTurn(origin)))
phrase("qualifier", "returned to your hand this way", lambda: PutThisWay(all_of(In("hand"), OwnedBy(IS_YOU))))
phrase(
    "fact",
    "<so many> (is | are) exiled with <self>",
    lambda some, _: exists(all_of(some[0], Is(ExiledWithThis())), some[1]),
)
