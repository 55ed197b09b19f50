"""Asking where an earlier instruction, or anything this turn, has put a card."""

from collections.abc import Sequence

from ...errors import UnreadError
from ...model.context import Context
from ...model.events import Move
from ...model.objects import Entity, GameObject
from ...model.references import ResultOf
from ...model.tree import Condition, Filter, Node, Selector, walk
from ...queries import finding
from ...reader.grammar import phrase, wording
from ...reader.scope import Scope
from ..amounts import Comparison
from ..conditions import Not, exists
from ..filters import ANYTHING, CARD, PERMANENT, Is, OfObjects, all_of


class PutThisWay(OfObjects, frozen=True):
    """An earlier instruction of this ability moved it to such a place."""

    where: Filter
    keys: tuple[int, ...] = ()

    def bind(self, scope: Scope) -> Node:
        keys = tuple(key for key in scope.notes.get("moved by", ()))
        if not keys:
            raise UnreadError("nothing has been put anywhere")
        return Is(_Arrivals(keys, scope.bind(self.where)), self.where.places())


class _Arrivals(Selector, frozen=True):
    keys: tuple[int, ...]
    where: Filter

    def select(self, ctx: Context) -> Sequence[Entity]:
        left = [one for key in self.keys for one in ResultOf(key).select(ctx)]
        arrived = [ctx.moved.get(one, one) for one in left]
        return [one for one in dict.fromkeys(arrived) if self.where.fits(ctx, one)]


class _CameThisTurn(OfObjects, frozen=True):
    origin: Filter

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        this_turn = finding.this_turn(ctx.game, Move)
        return any(move.result is obj and self.origin.fits(ctx, move.subject) for move in this_turn)


phrase("into", "(into | onto | to) <zone>", lambda zone: zone)


@wording("qualifier", "[you] put <into> this way")
def _put_this_way(zone: Filter) -> Filter | None:
    return None if zone == PERMANENT else PutThisWay(zone)


def _did_put(some: tuple[Filter, Comparison], zone: Filter) -> Condition | None:
    return exists(all_of(some[0], PutThisWay(zone)), some[1]) if CARD in walk(some[0]) else None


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
    lambda that, zone: Not(exists(all_of(PutThisWay(zone), Is(that)))),
)
phrase(
    "qualifier",
    "that (was | were) put there [from (<zone> | anywhere)] this turn",
    lambda origin: _CameThisTurn(origin or ANYTHING),
)
