"""Replacing where an object would go: "If it would die, exile it instead"."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from mtgconform.protocol import Zone

from ...errors import UnreadError
from ...model.abilities import ANYWHERE, FOREVER, ON_BATTLEFIELD, Ability, Replacement, Tier, Until
from ...model.context import About, Context, Effect
from ...model.events import Event, Move, Proposed
from ...model.tree import Filter, Instruction, Node, Selector
from ...queries import departed
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ...tracking import moves
from ..filters import OPPONENT, PERMANENT, ControlledBy, In, Is, Non, all_of
from ..flow import Steps
from ..markers.placing import SoMany
from ..pronouns import Self
from ..standing import standing
from ..when import Party
from .awaiting_events import Alteration, Await, Outcome, Replacing
from .instead import awaiting


class WouldGo(Party, frozen=True):
    origin: Filter | None
    destination: Filter | None

    def bind(self, scope: Scope) -> Node:
        bound = cast(WouldGo, Party.bind(self, scope))
        if isinstance(bound.who, Is) and "battlefield" not in (bound.who.places() or ON_BATTLEFIELD):
            raise UnreadError("it can't follow that card to where it will be")
        return bound

    def watches(self) -> tuple[type[Event], ...]:
        return (Move,)

    def works_in(self) -> frozenset[str] | None:
        is_self = isinstance(self.who, Is) and isinstance(self.who.selector, Self)
        return ANYWHERE if is_self and not self.origin else None  # 113.6

    @rule("700.4")
    def match(self, ctx: Context, event: Move) -> About | None:
        if self.origin and not self.origin.fits(ctx, event.subject):
            return None
        if self.destination and not self.destination.fits(ctx, event.result):
            return None
        return About((event.subject,), amount=1) if self.who.fits(ctx, event.subject) else None


class Detour(Alteration, frozen=True):
    alters = (Move,)
    to: Zone
    from_top: int | None = 0
    then_shuffle: bool = False
    lots: tuple[SoMany, ...] = ()

    def can_apply(self, ctx: Context, event: Move) -> bool:
        return event.to != self.to or self.to == "library"

    @rule("400.6", "614.6")
    async def apply(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        ctx = effect.ctx
        for move in events:
            moves.send_elsewhere(ctx.game, move, self.to)
            move.from_top, move.then_shuffle = self.from_top, self.then_shuffle
            move.result.counters = {lot.kind: lot.amount.count(ctx) for lot in self.lots}
            move.exiled_by = ctx.source  # 607.2b, 614.14
        return events


class UnderYourControl(Alteration, frozen=True):
    alters = (Move,)

    def can_apply(self, ctx: Context, event: Move) -> bool:
        return departed.can_gain_control(ctx.game, ctx.controller)

    async def apply(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            move.result.controller = move.result.default_controller = effect.ctx.controller
        return events


class WouldEnter(Party, frozen=True):
    uncast: bool = False

    def watches(self) -> tuple[type[Event], ...]:
        return (Move,)

    def match(self, ctx: Context, event: Move) -> About | None:
        if self.uncast and event.result.cast_as and event.result.cast_as.cast_from:
            return None
        return (
            About((event.result,)) if event.to == "battlefield" and self.who.fits(ctx, event.result) else None
        )


@wording(
    "replacement",
    "if <one> would enter [the battlefield] under an opponent 's control [<duration>] , "
    "it enters under your control instead",
)
def _changes_hands(who: Filter, until: Until | None) -> Instruction:
    would = WouldEnter(who=all_of(who, ControlledBy(OPPONENT)))
    return Await(Replacing(would, alteration=UnderYourControl(), tier=Tier.CONTROL), until=until)  # 616.1b


vocabulary("would do", {"enter and it wasn't cast": WouldEnter(uncast=True)})
_WOULD_LEAVE = WouldGo(PERMANENT, None)
vocabulary("would do", {"die": WouldGo(PERMANENT, In("graveyard")), "leave the battlefield": _WOULD_LEAVE})
phrase("would do", "be put into <zone> [from <zone> | from anywhere]", lambda to, origin: WouldGo(origin, to))
vocabulary("what would go", {"(it | them | him | her | that (card | creature | permanent))": True})
phrase(
    "alteration",
    "exile <what would go> [<with counters>]",
    lambda _, lots: Detour("exile", lots=lots or ()),
)
for _words, _detour in {
    "(return | put) <what would go> (to | into) its owner 's hand": Detour("hand"),
    "put <what would go> on top of its owner 's library": Detour("library"),
    "put <what would go> on the bottom of its owner 's library": Detour("library", None),
    "shuffle <what would go> into its owner 's library": Detour("library", then_shuffle=True),
}.items():
    phrase("alteration", _words, lambda _, detour=_detour: detour)
phrase(
    "alteration",
    "reveal (it | <self>) and shuffle it into its owner 's library",
    lambda _: Detour("library", then_shuffle=True),
)


@wording(
    "replacement",
    "if (<self> | <pronoun>) would leave the battlefield , exile (it | them) instead of "
    "putting (it | them) anywhere else",
)
def _never_leaves_otherwise(this: Selector | None, that: Selector) -> Instruction | None:
    """Said of another permanent, it lasts for as long as that permanent does."""
    return awaiting(
        replace(_WOULD_LEAVE, who=Is(this or that)), Outcome(Detour("exile")), None if this else FOREVER
    )


@wording(
    "standing",
    "if <one> would die or <just one> not on the battlefield would be put into <zone> , <outcome> .",
)
def _from_anywhere(
    permanent: Filter, card: Filter, to: Filter, outcome: Outcome
) -> tuple[Ability, ...] | None:
    ways = WouldGo(PERMANENT, In("graveyard"), who=permanent), WouldGo(Non(PERMANENT), to, who=card)
    effects = tuple(filter(None, (awaiting(would, outcome) for would in ways)))
    return standing(None, Steps(effects), None, None) if effects else None
