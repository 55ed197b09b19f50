"""Keywords by which a permanent enters with counters."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..asking import choices
from ..events import carrying_out, replacement
from ..model.abilities import Ability, Replacement
from ..model.context import Context, Effect
from ..model.events import Damage, Move, Proposed, PutCounters
from ..model.references import ONE, THIS, Known, Number
from ..model.tree import Amount, Filter, Instruction, Target
from ..queries import finding, visibility
from ..reader.grammar import vocabulary
from ..table import rule
from ..wordings.amounts import NONE, SOME, CastX, Comparison, CountersOn, X
from ..wordings.arriving import AsItEnters, Entering, enters_with
from ..wordings.conditions import Compare
from ..wordings.drawing import DrawCards
from ..wordings.filters import CREATURE, OPPONENT, YOURS, OfType, all_of
from ..wordings.flow import May
from ..wordings.history import Times, happened
from ..wordings.lines import triggered
from ..wordings.markers.placing import PlaceCounters, SoMany
from ..wordings.moving.removal import sacrifice
from ..wordings.pronouns import SELF
from ..wordings.when import DIES, ENTERS, Happens, of_this
from .defining import keyword, meaning, plain


class ColorsSpent(Amount, frozen=True):
    @rule("702.44b", "702.44c")
    def value(self, ctx: Context) -> int:
        cast_as = ctx.source.cast_as
        return len({mana.type for mana in cast_as.mana_spent} - {"C"}) if cast_as else 0


class Sunburst(Entering, frozen=True):
    @rule("702.44a")
    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            kind = "+1/+1" if "Creature" in move.result.base.types else "charge"
            enters_with(ColorsSpent(), kind).alter(effect.ctx, move)
        return events


plain("sunburst", Sunburst(SELF))  # 702.44


@keyword("modular", "(<number> | — sunburst)")
def _modular(amount: Amount | None) -> Sequence[Ability]:  # 702.43, 702.44c
    passing_on = PlaceCounters(
        (SoMany(CountersOn("+1/+1", THIS), "+1/+1"),), Target(all_of(OfType("Artifact"), CREATURE))
    )
    return [enters_with(amount or ColorsSpent()), triggered(of_this(DIES), May(passing_on))]


@keyword("graft", "<number>")
def _graft(amount: Amount) -> Sequence[Ability]:  # 702.58
    return [
        enters_with(amount),
        meaning(
            "Whenever another creature enters, if this permanent has a +1/+1 counter on it, "
            "you may move a +1/+1 counter from this permanent onto that creature."
        ),
    ]


@keyword("bloodthirst", "<number>")
def _bloodthirst(amount: Amount) -> Sequence[Ability]:  # 702.54
    harm = Happens(Damage, who=OPPONENT)
    if amount == X():
        return [enters_with(Times(harm, in_all=True))]  # 702.54b
    return [replace(enters_with(amount), only_while=happened(harm))]


@keyword("ravenous")
def _ravenous() -> Sequence[Ability]:  # 702.156
    return [
        enters_with(CastX()),
        triggered(of_this(ENTERS), DrawCards(ONE), Compare(CastX(), Comparison(">=", Number(5)))),
    ]


class Devour(Instruction, frozen=True):
    such: Filter
    amount: Amount | None  # none for as many as it devours

    @rule("702.82a")
    async def do(self, ctx: Context) -> None:
        theirs = finding.fitting(ctx, all_of(self.such, YOURS))
        picked = await choices.pick(ctx.game, ctx.actor, ctx, "Devour", theirs, 0, len(theirs))
        eaten = (await carrying_out.follow(ctx, sacrifice(Known(tuple(picked))))).amount
        ctx.source.marks["devoured"] = eaten  # 702.82b
        _add_counters(ctx, eaten * (self.amount.count(ctx) if self.amount else eaten))


class Marked(Amount, frozen=True):
    """A number that was noted on this permanent as it entered."""

    mark: str

    def value(self, ctx: Context) -> int:
        return ctx.source.marks.get(self.mark, 0)


def _add_counters(ctx: Context, count: int) -> None:
    assert isinstance(ctx.event, Move)
    enters_with(Number(count)).alter(ctx, ctx.event)


@keyword("devour", "[<noun>] (<integer> | x , where x is the number of creatures devoured this way)")
def _devour(such: Filter | None, count: int | None) -> Sequence[Ability]:  # 702.82
    return [AsItEnters(SELF, Devour(such or CREATURE, None if count is None else Number(count)))]


vocabulary("tally", {"creature[s] it devoured": Marked("devoured")})
vocabulary("fact", {"it devoured a creature": Compare(Marked("devoured"), SOME)})


class Amplify(Instruction, frozen=True):
    amount: Amount

    @rule("702.38a")
    async def do(self, ctx: Context) -> None:
        kin = [
            card
            for card in ctx.actor.zones["hand"]
            if card not in ctx.game.entering and card.now.creature_types & ctx.source.now.creature_types
        ]
        shown = await choices.pick(ctx.game, ctx.actor, ctx, "Amplify", kin, 0, len(kin))
        visibility.show(ctx.game, shown, ctx.game.players)
        _add_counters(ctx, len(shown) * self.amount.count(ctx))


@keyword("amplify", "<number>")
def _amplify(amount: Amount) -> Sequence[Ability]:  # 702.38
    return [AsItEnters(SELF, Amplify(amount))]


class Tribute(Instruction, frozen=True):
    amount: Amount

    @rule("702.104a", "702.104b")
    async def do(self, ctx: Context) -> None:
        opponent = await choices.an_opponent(ctx)
        is_barred = replacement.is_forbidden(ctx.game, PutCounters(ctx.source, 1, "+1/+1"))
        if not is_barred and await choices.accept(ctx, opponent, "Pay tribute?"):
            ctx.source.marks["tribute"] = 1
            _add_counters(ctx, self.amount.count(ctx))


@keyword("tribute", "<number>")
def _tribute(amount: Amount) -> Sequence[Ability]:  # 702.104
    return [AsItEnters(SELF, Tribute(amount))]


vocabulary("fact", {"tribute wasn't paid": Compare(Marked("tribute"), NONE)})

_MAY_GROW = "As this creature enters, you may have it enter with an additional +1/+1 counter on it."


@keyword("unleash")
def _unleash() -> Sequence[Ability]:  # 702.98
    return [
        meaning(_MAY_GROW),
        meaning("This permanent can't block as long as it has a +1/+1 counter on it."),
    ]


@keyword("riot")
def _riot() -> Sequence[Ability]:  # 702.136
    return [meaning(f"{_MAY_GROW} If you don't, it gains haste.")]
