"""Describing a spell or ability by its targets, or by where it was cast from."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from mtgconform.protocol import Zone

from ..model.abilities import ON_STACK
from ..model.context import Context
from ..model.events import Casts
from ..model.objects import Entity, GameObject
from ..model.tree import Amount, Condition, Filter, Node, Selector
from ..reader.grammar import phrase, vocabulary, wording
from ..reader.scope import Scope
from ..table import rule
from .conditions import Fits, Not
from .filters import (
    ANYTHING,
    IS_YOU,
    PERMANENT,
    PLAYER,
    All,
    In,
    Is,
    Non,
    OfObjects,
    OwnedBy,
    PastFact,
    all_of,
)
from .pronouns import IT, THAT_PLAYER
from .when import Happens, Party


class Targeting(OfObjects, frozen=True):
    what: Filter
    only: bool = False

    def places(self) -> frozenset[str]:
        return ON_STACK

    @rule("115.9b", "115.9c")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        targets = {one.entity for one in obj.announcement.targets} if obj.announcement else set()
        if self.only and len(targets) != 1:
            return False
        return any(one.present and self.what.fits(ctx, one) for one in targets)


class _TargetingThose(Targeting, frozen=True):
    """After it, "those permanents" are such targets of the spell that was cast."""

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        scope.mention(_TargetsOfEvent(bound.what), bound.what, plural=True)
        return bound


class _TargetsOfEvent(Selector, frozen=True):
    what: Filter

    def select(self, ctx: Context) -> Sequence[Entity]:
        spells = [one.announcement for one in ctx.about.others if isinstance(one, GameObject)]
        targets = dict.fromkeys(one.entity for spell in spells if spell for one in spell.targets)
        return [one for one in targets if self.what.fits(ctx, one)]


class CastFrom(PastFact, frozen=True):
    """The spell, or the spell that this permanent was, was cast from that zone, or from any."""

    zone: Filter = ANYTHING
    by: Filter = PLAYER

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        cast_as = obj.cast_as
        if cast_as is None or not cast_as.cast_from:
            return False
        card = replace(obj, zone=cast(Zone, cast_as.cast_from))
        return self.by.fits(ctx, cast_as.ctx.source.default_controller) and self.zone.fits(ctx, card)


class _TheirX(Amount, frozen=True):
    @rule("107.3e")
    def value(self, ctx: Context) -> int:
        spells = [one.announcement for one in ctx.about.others if isinstance(one, GameObject)]
        return next((one.ctx.x for one in spells if one), 0)


class WithX(OfObjects, frozen=True):
    def bind(self, scope: Scope) -> Node:
        scope.notes["x of the event"] = _TheirX()
        return self

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return "{X}" in (obj.now.mana_cost or "")


phrase("origin", "from <zone>", lambda zone: None if zone == PERMANENT else zone)
phrase("origin", "from anywhere other than <zone>", Non)
phrase("aim", "target[s] [<(only)>] <one>", lambda only, what: Targeting(what, bool(only)))
phrase("aim", "target[s] one or more <nouns>", _TargetingThose)
phrase("qualifier", "that <aim>", lambda aim: aim)
phrase("qualifier", "cast <origin>", CastFrom)
vocabulary("feature", {"{X} in (its | their) mana cost[s]": WithX()})
phrase("fact", "<singled out> <aim>", Fits)
phrase("fact", "<singled out> was cast [<origin>]", lambda that, zone: Fits(that, CastFrom(zone or ANYTHING)))
phrase(
    "fact",
    "<singled out> wasn't cast [<origin>]",
    lambda that, zone: Not(Fits(that, CastFrom(zone or ANYTHING))),
)


@wording("fact", "you [<(didn't)>] cast (<self> | <(it)>) [<origin>]")
def _you_cast(did_not: str | None, this: Selector | None, _: str | None, zone: Filter | None) -> Condition:
    fact = Fits(this or IT, CastFrom(zone or ANYTHING, IS_YOU))
    return Not(fact) if did_not else fact


@wording("happening", "cast <one> <origin>")
def _casts_from(spell: Filter, zone: Filter) -> Party:
    """In "from their hand", the hand is that of whoever casts it."""
    if isinstance(zone, All) and zone.parts[1:] == (OwnedBy(Is(THAT_PLAYER)),):
        return Happens(Casts, all_of(spell, CastFrom(zone.parts[0]), _OwnSpell()))
    return Happens(Casts, all_of(spell, CastFrom(zone)))


class _OwnSpell(OfObjects, frozen=True):
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return obj.owner is obj.default_controller


vocabulary("qualifier", {"that wasn't cast from its owner 's hand": Non(CastFrom(In("hand")))})
