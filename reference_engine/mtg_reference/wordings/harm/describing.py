"""Describing damage that would be dealt: by what, to what, and whether in combat."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from ...asking import choices
from ...events import prevention
from ...model.abilities import Until
from ...model.context import About, Context, Result
from ...model.events import Damage, Event
from ...model.objects import Entity, GameObject
from ...model.references import THIS, YOU, EventSize, OfEvent
from ...model.tree import Filter, Node, Selector, Target, walk
from ...reader.grammar import include, phrase, vocabulary, wording
from ...reader.scope import PLAYERS, Scope
from ...table import rule
from ..amounts import Comparison
from ..chosen import ChosenWord, OfChosen
from ..filters import ANYTHING, CREATURE, Is, OfKind, all_of, any_of
from ..replacing.awaiting_events import Asked
from ..replacing.multiplying import about_event
from ..selectors import Every, Together
from ..when import Party


class Harm(Party, frozen=True):
    """`who` would be dealt it. With `both_ways`, it is also the damage that `who` would deal."""

    by: Filter | None = None
    combat: bool | None = None
    both_ways: bool = False
    size: Comparison | None = None

    def second(self) -> Filter | None:
        return self.by

    def watches(self) -> tuple[type[Event], ...]:
        return (Damage,)

    def bind(self, scope: Scope) -> Node:
        """Afterwards "it" is what is dealt the damage, unless that is a player or goes unsaid."""
        who = scope.bind(self.who)
        bound = replace(scope.bind_fields(replace(self, who=ANYTHING)), who=who)
        ends = [(OfEvent(), bound.who, False), (OfEvent("others"), bound.by or OfKind("source"), True)]
        for selector, end, is_source in ends[
            :: -1 if bound.by and bound.by.nouns() & bound.who.nouns() else 1
        ]:
            named = end.selector if isinstance(end, Is) else None
            if end != ANYTHING and named != YOU:
                weak = is_source and bound.who != ANYTHING and bound.who.places() != PLAYERS
                scope.mention(THIS if named == THIS else selector, end, weak=weak)
        scope.that_much = EventSize()
        return bound

    def match(self, ctx: Context, event: Damage) -> About | None:
        if self.combat not in (None, event.combat) or (
            self.size and not self.size.holds_for(ctx, event.amount)
        ):
            return None
        if self.both_ways and _is_source(ctx, event.source, self.who):
            return about_event(event)
        fits = self.who.fits(ctx, event.subject) and (not self.by or _is_source(ctx, event.source, self.by))
        return about_event(event) if fits else None


def _is_source(ctx: Context, source: GameObject, description: Filter) -> bool:
    if isinstance(description, Is):
        return any(
            prevention.is_that_source(ctx, source, named)
            for one in description.selector.select(ctx)
            for named in (one, ctx.now(one))
        )
    return prevention.source_qualifies(ctx, source, description)


class ChosenSource(Asked, frozen=True):
    """ "A red source of your choice"."""

    quality: Filter
    key: int = 0

    def bind(self, scope: Scope) -> Node:
        return ChosenSource(scope.bind(self.quality), scope.new_key())

    def nouns(self) -> frozenset[str]:
        return self.quality.nouns()

    @rule("609.7a")
    async def choose(self, ctx: Context) -> None:
        def sources() -> list[GameObject]:
            return [one for one in prevention.possible_sources(ctx.game) if self.quality.fits(ctx, one)]

        picked = await choices.pick(ctx.game, ctx.actor, ctx, "Choose a source", sources, last_known=True)
        ctx.results[self.key] = Result(things=tuple(picked))

    def fits(self, ctx: Context, entity: Entity) -> bool:
        return (
            isinstance(entity, GameObject)
            and any(prevention.is_that_source(ctx, entity, one) for one in ctx.results[self.key].things)
            and prevention.source_qualifies(ctx, entity, self.quality)
        )


def as_description(selector: Selector) -> Filter:
    """An effect that waits covers whatever fits when the event comes (611.2c)."""
    if isinstance(selector, Together):
        return any_of(list(map(as_description, selector.parts)))
    return selector.filter if isinstance(selector, Every) else Is(selector)


phrase(
    "source chosen",
    "(a | an) <noun> of your choice <qualifiers>",
    lambda noun, more: ChosenSource(all_of(noun, *more)),
)
phrase("end of damage", "<definite>", as_description)
phrase("end of damage", "<party> and <bare>", lambda one, two: as_description(Together((one, two))))
phrase(
    "end of damage", "sources of the color of your choice", lambda: OfChosen(ChosenWord("color", asks=True))
)
include("end of damage", "source chosen")
include("one end", "one", "source chosen")
vocabulary("one end", {"any creature": CREATURE, "any source": OfKind("source")})


class Span(NamedTuple):
    """Damage, and the duration that stands somewhere in the words for it."""

    harm: Harm
    until: Until | None = None


def _described(combat: bool | None, parts: Sequence[tuple[str, Any]]) -> Span | None:
    said = dict(parts)
    if len(said) < len(parts) or ("both" in said and said.keys() & {"to", "by"}):
        return None
    order = [name for name, part in parts if any(isinstance(one, Target) for one in walk(part))]
    if order == ["by", "to"]:
        return None  # the targets would be asked for out of order
    who = said.get("to") or said.get("both") or ANYTHING
    return Span(Harm(said.get("by"), combat, "both" in said, who=who), said.get("until"))


phrase("damage detail", "<(to | by)> <end of damage>", lambda word, end: (word, end))
phrase("damage detail", "to and dealt by <end of damage>", lambda end: ("both", end))
phrase("damage detail", "<duration>", lambda until: ("until", until))
phrase(
    "damage described",
    "<damage> that would be dealt <damage detail*>",
    lambda kind, parts: _described(kind[0], parts),
)
phrase(
    "damage described",
    "<damage> [that] <end of damage> would deal <damage detail*>",
    lambda kind, by, parts: _described(kind[0], [("by", by), *parts]),
)
phrase(
    "would",
    "<damage> would be dealt to <one end> [by <one end>]",
    lambda kind, to, by: Harm(by, kind[0], who=to),
)
phrase("would do", "be dealt <damage>", lambda kind: Harm(None, kind[0]))


@wording("would", "<one end> would deal [<bound>] <damage> [to <one end>]")
def _would_deal(
    by: Filter, size: Comparison | None, kind: tuple[bool | None], to: Filter | None
) -> Harm | None:
    span = _described(kind[0], [("by", by), ("to", to or ANYTHING)])
    return replace(span.harm, size=size) if span else None


phrase(
    "event",
    "<one> deals <bound> <damage> to <one>",
    lambda by, size, kind, to: Harm(by, kind[0], size=size, who=to),
)
phrase("one end", "any source <qualifier+>", lambda more: all_of(OfKind("source"), *more))
