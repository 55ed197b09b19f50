"""How an object arrives: "tapped", "under your control", "with a +1/+1 counter on it"."""

from collections.abc import Iterable, Sequence
from itertools import chain

from ...asking import choices, defenders
from ...model.context import Context
from ...model.events import Move
from ...model.objects import Entity, GameObject
from ...model.tree import Condition, Filter, Node, Selector, parts_of
from ...queries import attaching, influence
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ...tracking import faces
from ...tracking.faces import DOUBLE_FACED
from ..markers.placing import SoMany
from ..selectors import Behind, Some


class Manner(Node, frozen=True):
    async def arrange(self, ctx: Context, move: Move) -> bool:
        """Alter the move. False if it can't be made in this manner, and so is not made."""
        raise NotImplementedError


class ArrivesTapped(Manner, frozen=True):
    @rule("110.5b")
    async def arrange(self, ctx: Context, move: Move) -> bool:
        move.result.tapped = True
        return True


class ArrivesAttacking(Manner, frozen=True):
    whom: Selector | None = None

    @rule("508.4")
    async def arrange(self, ctx: Context, move: Move) -> bool:
        named = influence.affected(ctx, self.whom) if self.whom else None
        move.attacking = await defenders.choose_for(ctx.game, move.result.controller, ctx, named)
        return True


class ArrivesUnder(Manner, frozen=True):
    whom: Selector | None  # None for its owner

    @rule("110.2a")
    async def arrange(self, ctx: Context, move: Move) -> bool:
        named = influence.named_players(ctx, self.whom) if self.whom else [move.subject.owner]
        for player in named[:1]:
            move.result.controller = move.result.default_controller = player
        return bool(named)


class ArrivesWithCounters(Manner, frozen=True):
    lots: tuple[SoMany, ...]

    @rule("122.6")
    async def arrange(self, ctx: Context, move: Move) -> bool:
        given = move.counters if move.to == "battlefield" else move.result.counters
        for lot in self.lots:
            if count := lot.amount.count(ctx):
                given[lot.kind] = given.get(lot.kind, 0) + count
        return True


class ArrivesTransformed(Manner, frozen=True):
    @rule("712.14a")
    async def arrange(self, ctx: Context, move: Move) -> bool:
        if move.subject.printed.layout not in DOUBLE_FACED:
            return False
        move.result.face = 1
        faces.show_face(move.result)
        return True


class ArrivesFaceDown(Manner, frozen=True):
    async def arrange(self, ctx: Context, move: Move) -> bool:
        turn_down(move)
        return True


class ArrivesAttached(Manner, frozen=True):
    host: Selector

    def bind(self, scope: Scope) -> Node:
        return ArrivesAttached(scope.permanent(self.host))

    @rule("301.5e", "303.4i")
    async def arrange(self, ctx: Context, move: Move) -> bool:
        """With no legal host an Aura stays where it is, and anything else enters unattached."""
        hosts = await choices.affected(ctx, self.host)
        legal = [host for host in hosts if attaching.can_attach(ctx.game, move.result, host)]
        move.result.attached_to = next(iter(legal), None)
        return bool(legal) or "Aura" not in move.result.now.subtypes


class _CanArriveOn(Filter, frozen=True):
    host: Selector

    def fits(self, ctx: Context, entity: Entity) -> bool:
        if not isinstance(entity, GameObject) or "Aura" not in entity.now.subtypes:
            return True
        hosts = influence.affected(ctx, self.host)
        return any(attaching.can_attach(ctx.game, entity, host) for host in hosts)


def able_to_arrive(what: Selector, manners: Sequence[Manner]) -> Selector:
    """Where the text names the host, an Aura that can't enchant it can't be chosen (303.4i, 608.2d)."""
    for manner in manners:
        if isinstance(manner, ArrivesAttached) and not parts_of(manner, Some):
            return what.narrowed(_CanArriveOn(manner.host)) or what
    return what


async def in_that_manner(ctx: Context, proposed: Iterable[Move], manners: Sequence[Manner]) -> list[Move]:
    """Who controls it is settled first, since the rest may depend on that."""
    ordered = sorted(manners, key=lambda one: not isinstance(one, ArrivesUnder))
    return [move for move in proposed if all([await one.arrange(ctx, move) for one in ordered])]


vocabulary(
    "owner's",
    {"(its | their | his | her | that card 's) (owner 's | owners ')": True},
)
phrase("manner", "[and] <with counters>", lambda lots: (ArrivesWithCounters(lots),))
vocabulary(
    "manner",
    {
        "[and] tapped": (ArrivesTapped(),),
        "[and] attacking": (ArrivesAttacking(),),
        "[and] transformed": (ArrivesTransformed(),),
        "face down": (ArrivesFaceDown(),),
        "face up": (),
    },
)
phrase("manner", "and attacking <player>", lambda whom: (ArrivesAttacking(whom),))
phrase("manner", "under <owner's> control", lambda _: (ArrivesUnder(None),))
phrase("manner", "attached to <thing>", lambda host: (ArrivesAttached(host),))


@wording("manner", "under <whose> control")
def _under(whom: Selector) -> tuple[Manner, ...] | None:
    is_owner = isinstance(whom, Behind) and whom.relation == "owner"
    return None if is_owner or whom.is_plural() else (ArrivesUnder(whom),)


phrase("manners", "<manner*>", lambda some: tuple(chain(*some)))


@rule("406.3", "708.3")
def turn_down(move: Move) -> None:
    move.result.face_down = True
    faces.show_face(move.result)
    if move.to == "exile":  # whoever was told to look at it may go on looking
        move.result.shown_to = move.subject.shown_to


class ArrivesSoIf(Manner, frozen=True):
    condition: Condition
    manner: Manner

    async def arrange(self, ctx: Context, move: Move) -> bool:
        return not self.condition.holds(ctx) or await self.manner.arrange(ctx, move)
