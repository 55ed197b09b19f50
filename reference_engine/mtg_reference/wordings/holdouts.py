"""Those among several players who did not do what they were told or offered: "each player who can't"."""

from ..errors import UnreadError
from ..model.references import ResultOf
from ..model.tree import Filter, Node, Proposing
from ..reader.grammar import vocabulary, wording
from ..reader.scope import PLAYERS, Scope
from .comparing import Who
from .conditions import Not, exists
from .filters import IS_ACTOR, Is, OwnedBy, all_of
from .flow import By, May
from .pronouns import Treated


class _WhoDidNot(Filter, frozen=True):
    was_offer: bool

    def bind(self, scope: Scope) -> Node:
        told = next((one for one in reversed(scope.done) if isinstance(one, By)), None)
        if told is None or not told.who.is_plural():
            raise UnreadError("several players have not been told to do anything")
        is_one_demand = isinstance(told.body, Proposing) and told.body.payable
        if not (isinstance(told.body, May) if self.was_offer else is_one_demand):
            raise UnreadError("it is not plain what they did not do")
        return Is(ResultOf(told.key_of_holdouts()), PLAYERS)


vocabulary(
    "qualifier",
    {"who can't": _WhoDidNot(was_offer=False), "who (didn't | doesn't)": _WhoDidNot(was_offer=True)},
)


@wording("qualifier", "who didn't discard (a | an) <noun> this way")
def _who_kept(card: Filter) -> Filter:
    return Who(Not(exists(all_of(card, Is(Treated("discarded")), OwnedBy(IS_ACTOR)))))
