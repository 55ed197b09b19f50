"""Putting and returning objects. A `place` is where they go, and gives the instruction without its `what`."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from mtgconform.protocol import Zone

from ...asking import choices
from ...events import entering, libraries
from ...model.context import Context
from ...model.events import Move, Proposed
from ...model.references import ACTOR, ZERO, Number
from ...model.tree import Amount, Condition, Filter, Instruction, Selector, Target, walk
from ...queries import influence
from ...reader.grammar import include, phrase, vocabulary, wording
from ...reader.scope import PLAYERS, Mention, Scope
from ...table import rule
from ...tracking import moves
from ..filters import PLAYER, All, In, OwnedBy, all_of
from ..flow import in_order
from ..markers.placing import SoMany
from ..pronouns import Pronoun
from ..selectors import Behind, Every, settled
from ..sentences import Amendment
from .handling import Handling
from .manners import ArrivesSoIf, ArrivesWithCounters, Manner, able_to_arrive, in_that_manner

_LATER = Selector()


class Put(Handling, frozen=True):
    to: Zone
    manners: tuple[Manner, ...] = ()
    said_as: str = "put"
    names_owner: bool = False

    def participle(self) -> str:
        return self.said_as

    def ends_up_in(self) -> str:
        return self.to

    def bind_parts(self, scope: Scope) -> Handling:
        before = scope.mentions[:]
        what = scope.bind(self.what)
        if self.to == "graveyard" and self.what == Pronoun("card", True):  # all that were turned up
            what = scope.notes.get("found among", {}).get(what, what)
        moved, scope.mentions = scope.mentions[len(before) :], before  # "attached to it" means something else
        manners = scope.bind(self.manners)
        scope.mentions += moved
        if self.names_owner and not scope.about(ACTOR):  # "... to its owner's hand. That player ..."
            scope.mention(Behind(settled(what), "owner"), PLAYER, plural=what.is_plural())
        if self.to == "hand" and isinstance(what, Target) and not what.is_plural():
            scope.mentions.insert(0, Mention(Behind(what, "owner"), PLAYER.nouns(), PLAYERS))
        return replace(self, what=what, manners=manners)

    def is_possible(self, ctx: Context) -> bool:
        named = [] if self.to != "battlefield" or self.manners else influence.objects(ctx, self.what)
        is_hopeless = named and all(
            "Aura" in one.now.subtypes and not entering.possible_hosts(ctx.game, one) for one in named
        )
        return not is_hopeless and able_to_arrive(self.what, self.manners).is_available(ctx)  # 303.4g

    @rule("400.3", "110.2a")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        what = able_to_arrive(self.what, self.manners)
        objects = [one for one in await choices.objects(ctx, what) if one.zone != self.to]
        proposed = [moves.proposal(ctx.game, one, self.to, ctx, ctx.actor) for one in objects]
        return await in_that_manner(ctx, proposed, self.manners)


class PutInLibrary(Handling, frozen=True):
    from_top: Amount | None = ZERO  # None for the bottom
    order: Literal["owner's", "any", "random"] = "owner's"

    def participle(self) -> str:
        return "put"

    def ends_up_in(self) -> str:
        return "library"

    async def events(self, ctx: Context) -> Sequence[Proposed]:
        cards = await choices.objects(ctx, self.what)
        if self.order == "random":
            ctx.game.random.shuffle(cards)
        else:
            cards = await libraries.arranged(ctx, cards, ctx.actor if self.order == "any" else None)
        return libraries.placing(ctx, cards, self.from_top.count(ctx) if self.from_top else None)


class PutAtEitherEnd(Handling, frozen=True):
    """The player accepts the top, or else it goes to the bottom."""

    from_top: int = 0

    def ends_up_in(self) -> str:
        return "library"

    async def events(self, ctx: Context) -> Sequence[Proposed]:
        events: list[Proposed] = []
        for card in await choices.objects(ctx, self.what):
            on_top = await choices.accept(ctx, ctx.actor, f"Put {card} on top, and not on the bottom?")
            events += libraries.placing(ctx, [card], self.from_top if on_top else None)
        return events

    async def arranged(self, ctx: Context, events: list[Proposed]) -> list[Proposed]:
        """Owners order those that go to the same end (401.4). The last to be put on top is the top card."""
        moving = {one.subject: one for one in events if isinstance(one, Move)}
        top = await libraries.arranged(ctx, [card for card in moving if moving[card].from_top is not None])
        bottom = await libraries.arranged(ctx, [card for card in moving if card not in top])
        others = [one for one in events if not isinstance(one, Move)]
        return [*others, *(moving[card] for card in (*reversed(top), *bottom))]


# A card can only go to its owner's hand, graveyard or library, whichever the text names (400.3).
include("someone's", "owner's")
vocabulary("someone's", {"(your | their | his or her | (that | the) player 's)": False})
phrase("a library", "<someone's> (library | libraries)", lambda _: True)
vocabulary("a library", {"that library": True})
vocabulary("order", {"": "owner's", "in any order": "any", "in a random order": "random"})

phrase("place", "(to | into) <someone's> hand[s]", lambda owners: Put(_LATER, "hand", names_owner=owners))
phrase("place", "(to | into) <someone's> graveyard[s]", lambda _: Put(_LATER, "graveyard"))
vocabulary("place", {"(to | into) the command zone": Put(_LATER, "command")})
phrase("place", "(to | onto) the battlefield <manners>", lambda how: Put(_LATER, "battlefield", how))
phrase("place", "[back] on top [of <a library>] <order>", lambda _, how: PutInLibrary(_LATER, ZERO, how))
phrase("place", "on the bottom [of <a library>] <order>", lambda _, how: PutInLibrary(_LATER, None, how))
vocabulary("place", {"back in any order": PutInLibrary(_LATER, ZERO, "any")})
phrase(
    "place",
    "[into <a library>] <ordinal> from the top",
    lambda _, nth: PutInLibrary(_LATER, Number(nth - 1)),
)
phrase(
    "place",
    "into <a library> just beneath the top <number> cards of that library",
    lambda _, depth: PutInLibrary(_LATER, depth),
)
phrase(
    "place",
    "on [(their | your) choice of] the top or bottom of <a library>",
    lambda _: PutAtEitherEnd(_LATER),
)
phrase(
    "place",
    "into <a library> <ordinal> from the top or on the bottom",
    lambda _, nth: PutAtEitherEnd(_LATER, nth - 1),
)


def _sent(what: Selector, place: Handling) -> Handling | None:
    if isinstance(what, Every) and what.filter.places() == frozenset({place.ends_up_in()}):
        return None
    return replace(place, what=what)


def _returned(what: Selector, place: Handling) -> Handling | None:
    return _sent(what, replace(place, said_as="returned") if isinstance(place, Put) else place)


phrase("sending", "<handled> <place>", _sent)
phrase("action", "put <sending,and>", in_order)
phrase("returning", "<handled> <place>", _returned)
phrase("action", "return <returning,and>", in_order)
phrase("action", "return <place> <handled>", lambda place, what: _returned(what, place))
phrase("action", "put <place> <handled>", lambda place, what: _sent(what, place))


class _EntersSo(Amendment, frozen=True):
    """ "It enters with an additional +1/+1 counter on it", of what the last sentence put onto "
    "the battlefield."""

    manner: Manner

    def amend(self, previous: Instruction) -> Instruction | None:
        if not isinstance(previous, Put) or previous.to != "battlefield":
            return None
        return replace(previous, manners=(*previous.manners, self.manner))


@wording("sentence", "[if <condition> ,] <pronoun> enter[s] <with counters> .")
def _enters_so(condition: Condition | None, _: Selector, lots: tuple[SoMany, ...]) -> Amendment | None:
    if any(isinstance(one, Pronoun) for one in walk(condition)):
        return None
    manner = ArrivesWithCounters(lots)
    return _EntersSo(ArrivesSoIf(condition, manner) if condition else manner)


@wording("statement", "return all <nouns> <place> , then do the same for <nouns>")
def _then_the_same(first: Filter, place: Handling, second: Filter) -> Instruction | None:
    """The second lot comes from the same zone as the first."""
    parts = first.parts if isinstance(first, All) else ()
    zone = [one for one in parts if isinstance(one, In | OwnedBy)]
    steps = [_returned(Every(those), place) for those in (first, all_of(second, *zone))]
    return in_order(list(filter(None, steps))) if zone and not second.places() and all(steps) else None
