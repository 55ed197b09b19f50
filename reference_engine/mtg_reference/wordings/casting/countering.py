"""Countering spells and abilities (701.6)."""

from collections.abc import Sequence

from msgspec.structs import replace

from mtgconform.protocol import Zone

from ...asking import choices
from ...model.abilities import IN_GRAVEYARD, ON_STACK, Replacement, Tier, Under
from ...model.context import Context, Effect, Result
from ...model.events import Move, Proposed
from ...model.references import THIS, Known, ResultOf
from ...model.tree import Filter, Instruction, Node, Selector
from ...procedures import resolving
from ...procedures.resolving import CantBeCountered, Countered
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ...tracking import moves
from ..filters import ANYTHING, CARD, IS_YOU, SPELL, In, all_of
from ..lasting import Apply, Begin
from ..pronouns import Self
from ..selectors import acted_on
from ..sentences import Amendment, altered
from ..spell_qualities import CastFrom
from ..when import Happens


class GoesElsewhere(Replacement, frozen=True):
    """A spell that would leave the stack for one of these zones goes to another."""

    to: Zone = "exile"
    instead_of: frozenset[str] = IN_GRAVEYARD
    only_resolved: bool = False
    from_top: int | None = 0
    then_shuffle: bool = False
    spell: Selector = THIS
    such: Filter = ANYTHING

    def watches(self) -> tuple[type, ...]:
        return (Move,)

    def applies(self, ctx: Context, event: Move) -> bool:
        if event.subject.zone != "stack" or event.subject not in self.spell.select(ctx):
            return False
        if not self.such.fits(ctx, event.subject):
            return False
        return event.to in self.instead_of and (event.verb == "resolve" or not self.only_resolved)

    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            moves.send_elsewhere(effect.ctx.game, move, self.to)
            move.from_top, move.then_shuffle = self.from_top, self.then_shuffle
        return events


class CounterIt(Instruction, frozen=True):
    what: Selector
    elsewhere: GoesElsewhere | None = None

    def bind(self, scope: Scope) -> Node:
        what = scope.among(self.what, lambda one: "stack" in (one.places or ON_STACK))
        acted_on(scope, what, self.key)
        if self.elsewhere and self.elsewhere.to == "exile":
            scope.mention(ResultOf(self.key), all_of(CARD, In("exile")))
        return replace(self, what=what)

    def participle(self) -> str:
        return "countered"

    async def do(self, ctx: Context) -> Result:
        own: tuple[Effect[Replacement], ...] = ()
        named = await choices.objects(ctx, self.what)
        if self.elsewhere:
            own = (Effect(replace(self.elsewhere, spell=Known(tuple(named)), tier=Tier.SELF), ctx),)
        countered = [obj for obj in named if await resolving.counter(ctx, obj, own)]
        return Result(bool(countered), tuple(countered), len(countered))


class IfCountered(Amendment, frozen=True):
    elsewhere: GoesElsewhere

    def amend(self, previous: Instruction) -> Instruction | None:
        return altered(previous, CounterIt, lambda one: replace(one, elsewhere=self.elsewhere))


phrase("action", "counter <objects>", CounterIt)
vocabulary(
    "spell goes elsewhere",
    {
        "exile (it | that spell | that card)": GoesElsewhere(),
        "(put | return) (it | that card) (into | to) (its owner 's | your) hand": GoesElsewhere("hand"),
        "put (it | that card) on top of its owner 's library": GoesElsewhere("library"),
        "put (it | that card) on the bottom of its owner 's library": GoesElsewhere("library", from_top=None),
    },
)
phrase(
    "sentence",
    "if that spell is countered this way , <spell goes elsewhere> instead of [putting it] into (its"
    " owner | that player) 's graveyard .",
    IfCountered,
)


@wording("clause", "<object> can't be countered")
def _cant_be_countered(what: Selector) -> Instruction:
    if isinstance(what, Self):
        return Begin(CantBeCountered(zones=ON_STACK))  # 113.6g, 604.5
    return Apply(what, (Under(CantBeCountered()),))


vocabulary("happening", {"are countered": Happens(Countered)})
phrase(
    "trigger",
    "whenever a spell you 've cast is countered",
    lambda: Happens(Countered, who=all_of(SPELL, CastFrom(by=IS_YOU))),
)
phrase("happening", "counter a spell", lambda: Happens(Countered, SPELL, reversed=True))
