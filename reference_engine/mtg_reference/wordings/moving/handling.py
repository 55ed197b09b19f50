"""What the verbs that move objects have in common. `handled` is the category of what they act on."""

from msgspec.structs import replace

from ...errors import UnreadError
from ...model.context import Context
from ...model.tree import Amount, Filter, Instruction, Node, Proposing, Selector, Target, rewritten, walk
from ...reader.grammar import phrase
from ...reader.scope import Scope
from ..amounts import UNSAID, counted, times
from ..filters import CARD, OPPONENT, All, In, Is, OwnedBy, all_of
from ..nouns import Other
from ..pronouns import Treated
from ..selectors import Every, Some, Such, Together, Top, acted_on
from .the_rest import Rest, begin_group, is_made_optional, not_yet_dealt, take_from_group


def number_of(what: Selector) -> Amount | None:
    """How many the text says that they are, if it settles that."""
    return what.amount if isinstance(what, Top) or (isinstance(what, Some) and not what.up_to) else None


class Handling(Proposing, frozen=True):
    payable = True
    what: Selector

    def ends_up_in(self) -> str:
        return "graveyard"

    def bind(self, scope: Scope) -> Node:
        swap = not_yet_dealt(scope)
        bound = self.bind_parts(scope)
        what, zone = bound.what, self.ends_up_in()
        if any(isinstance(one, Some | Every) and one.filter.places() == frozenset() for one in walk(what)):
            raise UnreadError("what it describes is no longer there")
        if isinstance(what, Every) and what.filter.places() is None:
            raise UnreadError("it does not say where they are")
        if isinstance(what, Some) and zone != "library" and what.filter.places() == frozenset({zone}):
            raise UnreadError("they are there already")
        if isinstance(what, Rest) and is_made_optional(scope):
            raise UnreadError('it is not plain whether "may" covers the rest')
        acted_on(scope, what, self.key, zone)
        scope.notes.setdefault("where", {})[self.key] = frozenset({zone})
        if what.is_plural():
            counted(scope, self.key, number_of(what))
        if isinstance(what, Top) and what.is_plural():
            begin_group(scope, self.key, frozenset({zone}))
        take_from_group(scope, self.key)
        scope.notes.setdefault("moved by", []).append(self.key)
        return replace(bound, what=rewritten(what, swap)) if isinstance(what, Some) else bound

    def bind_parts(self, scope: Scope) -> "Handling":
        return scope.bind_fields(self)

    def is_possible(self, ctx: Context) -> bool:
        return self.what.is_available(ctx)

    def scaled(self, each: Amount) -> Instruction | None:
        """For "discard a card for each ..."."""
        if not isinstance(self.what, Some | Top) or self.what.amount is None:
            return None
        return replace(self, what=replace(self.what, amount=times(self.what.amount, each)))


def chosen_among(what: Selector, description: Filter) -> Selector:
    """Any choice that the text leaves is among those that fit."""
    return what.narrowed(description) or what


def lots_together(lots: tuple[Selector, ...]) -> Selector | None:
    """In "a creature and a land from your graveyard", the zone is that of both."""
    last = lots[-1]
    if isinstance(last, Every) and {Other, Treated} <= set(map(type, walk(last))):
        return None  # "all other cards revealed this way" are the rest
    if len(lots) == 1:
        return last
    if last == Every(all_of(CARD, In("graveyard"))) and {In("hand"), OPPONENT} <= set(walk(lots[-2])):
        return None  # in "all opponents' hands and graveyards", they are the same players'
    zone = _zone_in(last.filter) if isinstance(last, Some | Target | Every) else None
    return Together(tuple(_placed(one, zone) for one in lots) if zone else lots)


def _zone_in(description: Filter) -> Filter | None:
    parts = description.parts if isinstance(description, All) else ()
    where = [one for one in parts if isinstance(one, In | OwnedBy | Is)]
    return all_of(*where) if CARD in walk(description) and where else None


def _placed(lot: Selector, zone: Filter) -> Selector:
    if isinstance(lot, Some | Target | Every) and not lot.filter.places() and not _zone_in(lot.filter):
        return replace(lot, filter=all_of(lot.filter, zone))
    return lot


phrase("handled", "<lot,and>", lots_together)
phrase("handled", "(<self> | <pronoun>) from <zone>", lambda this, that, zone: Such(this or that, zone))
phrase("handled", "<nouns>", lambda noun: Some(noun, UNSAID))
