"""Destroying, sacrificing and discarding."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...asking import choices
from ...events import replacement
from ...model.abilities import ON_BATTLEFIELD, Against, Modifier
from ...model.context import Context, Result
from ...model.events import Destroy, Proposed
from ...model.objects import GameObject
from ...model.tree import Filter, Instruction, Node, Selector, walk
from ...queries import influence, modifiers
from ...reader.grammar import phrase
from ...reader.scope import Scope
from ...table import rule
from ...tracking import moves
from ..amounts import counted
from ..filters import ANYTHING, In, Is, OfObjects, actors
from ..pronouns import IT, Self, Treated
from ..selectors import Every, Some, Such, Together, acted_on, within
from ..sentences import Amendment, altered
from .handling import Handling, chosen_among, number_of


def _only_permanents(scope: Scope, what: Selector) -> Selector:
    """ "It" can't mean "any target" here, since that may be a player."""
    if what == IT:
        return scope.among(what, lambda one: one.places in (None, ON_BATTLEFIELD))
    return scope.permanent(what)


class DestroyThem(Handling, frozen=True):
    payable = False
    can_regenerate: bool = True
    named: int = 0  # the key of all that "destroy all" names, which "they" are even if they survive

    def participle(self) -> str:
        return "destroyed"

    def bind(self, scope: Scope) -> Node:
        bound = Handling.bind(self, scope)
        assert isinstance(bound, DestroyThem)
        if not isinstance(bound.what, Every):
            return bound
        acted_on(scope, bound.what, named := scope.new_key(), self.ends_up_in())
        return replace(bound, named=named)

    def bind_parts(self, scope: Scope) -> Handling:
        return replace(self, what=_only_permanents(scope, self.what))

    @rule("701.8a")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        is_chosen = isinstance(self.what, Some)
        doomed = await choices.permanents(ctx, within(self.what, _Destructible()) if is_chosen else self.what)
        if self.named:
            ctx.results[self.named] = Result(things=tuple(doomed))
        return [Destroy(one, self.can_regenerate, cause=ctx) for one in doomed]


class _Destructible(OfObjects, frozen=True):
    @rule("608.2d")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return not replacement.is_forbidden(ctx.game, Destroy(obj))


class _BeyondRegeneration(Amendment, frozen=True):
    def amend(self, previous: Instruction) -> Instruction | None:
        return altered(previous, DestroyThem, lambda one: replace(one, can_regenerate=False))


class CantSacrifice(Against, frozen=True):
    """A player can't sacrifice those permanents for the spells and abilities of `for_whom`."""

    for_whom: Filter = ANYTHING


class CantBeSacrificed(Modifier, frozen=True):
    pass


class Sacrifice(Handling, frozen=True):
    def participle(self) -> str:
        return "sacrificed"

    def bind_parts(self, scope: Scope) -> Handling:
        return replace(self, what=_only_permanents(scope, self.what))

    def is_possible(self, ctx: Context) -> bool:
        if isinstance(self.what, Some | Every | Together):
            return self.what.is_available(ctx)
        return any(SACRIFICEABLE.fits(ctx, one) for one in influence.objects(ctx, self.what))

    @rule("701.21a")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        given_up = [one for one in await choices.objects(ctx, self.what) if SACRIFICEABLE.fits(ctx, one)]
        return [moves.proposal(ctx.game, one, "graveyard", ctx, verb="sacrifice") for one in given_up]


class _Sacrificeable(OfObjects, frozen=True):
    @rule("701.21a")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        if (
            not obj.is_permanent
            or obj.controller is not ctx.actor
            or modifiers.has(ctx.game, obj, CantBeSacrificed)
        ):
            return False
        return not any(
            bar.for_whom.fits(own, ctx.controller) and (not bar.those or bar.those.fits(own, obj))
            for bar, own in modifiers.of(ctx.game, ctx.actor, CantSacrifice)
        )


SACRIFICEABLE = _Sacrificeable()


def sacrifice(what: Selector) -> Sacrifice:
    return Sacrifice(chosen_among(what, SACRIFICEABLE))


class Discard(Handling, frozen=True):
    as_cost: bool = False

    def participle(self) -> str:
        return "discarded"

    def bind(self, scope: Scope) -> Node:
        bound = Handling.bind(replace(self, as_cost=scope.in_cost), scope)
        if isinstance(bound, Discard) and isinstance(bound.what, Some) and not bound.what.is_plural():
            counted(scope, self.key, number_of(bound.what))
        return bound

    @rule("701.9a", "701.9b")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        cards = [one for one in await choices.objects(ctx, self.what) if one in ctx.actor.zones["hand"]]
        proposed = [moves.proposal(ctx.game, card, "graveyard", ctx, verb="discard") for card in cards]
        return [replace(move, as_cost=self.as_cost) for move in proposed]


def discard(what: Selector) -> Discard:
    if isinstance(what, Every) and not what.filter.places():
        return Discard(within(what, actors("hand")))
    if isinstance(what, Every) and not what.filter.places():
        return Discard(within(what, actors("hand")))
    return Discard(Such(what, In("hand")) if isinstance(what, Self) else chosen_among(what, actors("hand")))


phrase("action", "destroy <handled>", DestroyThem)
phrase("action", "sacrifice <handled>", sacrifice)
phrase("action", "discard <handled>", discard)
phrase(
    "sentence",
    "(<pronoun> | (a | an) <noun> | <nouns>) can't be regenerated .",
    lambda that, one, many: (
        _BeyondRegeneration() if that or Is(Treated("destroyed")) in walk(one or many) else None
    ),
)
