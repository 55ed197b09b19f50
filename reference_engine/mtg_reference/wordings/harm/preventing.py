"""Prevention effects (615)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...events import prevention
from ...events.prevention import NoPrevention, Prevented
from ...model.abilities import END_OF_TURN, FOREVER, Replacement, Under, Until
from ...model.context import Context, Effect
from ...model.events import Damage, Proposed
from ...model.references import ONE, ZERO, EventSize, Known
from ...model.tree import Amount, Condition, Filter, Instruction, Target, walk
from ...queries import finding, influence
from ...reader.grammar import phrase, vocabulary, wording
from ...table import rule
from ...tracking import effects
from ..amounts import SOME, Arithmetic, ThatMuch, halved
from ..conditions import Compare, both
from ..filters import ANYTHING, PLAYER, Is
from ..lasting import Apply, remember_the_event
from ..replacing.awaiting_events import Alteration, Await, Outcome, Replacing
from ..replacing.instead import awaiting
from ..replacing.multiplying import about_event
from ..selectors import Every
from ..sentences import Amendment, altered, scaled_by
from ..when import Happens
from .describing import Harm, Span


class Prevent(Alteration, frozen=True):
    """All of the damage, so much of each source's, or what the effect's shield has left."""

    alters = (Damage,)
    prevents = True
    amount: Amount | None = None

    def can_apply(self, ctx: Context, event: Damage) -> bool:
        return prevention.is_preventable(ctx.game, event)

    @rule("615.1", "615.1a", "615.8", "615.10")
    async def apply(self, effect: Effect[Replacement], events: list[Damage]) -> Sequence[Proposed]:
        ctx = effect.ctx
        shares = await shares_taken(effect, [one for one in events if self.can_apply(ctx, one)], self.amount)
        left = [rest for event in events for rest in prevention.prevent(ctx, event, shares.get(event, 0))]
        prevention.notice_prevented(ctx.game, events[0].subject, sum(shares.values()))
        return left


async def shares_taken(
    effect: Effect[Replacement], events: list[Damage], each: Amount | None = None
) -> dict[Damage, int]:
    if effect.remaining and events:
        return await prevention.drain_shield(effect.ctx.game, effect, events)
    return {
        one: min(one.amount, each.count(replace(effect.ctx, about=about_event(one)))) if each else one.amount
        for one in events
    }


class Shield(Await, frozen=True):
    """An effect for "the next N damage". Each player or permanent that it names gets one of its own."""

    amount: Amount = ONE

    @rule("615.7", "615.11")
    async def do(self, ctx: Context) -> None:
        await self.make_choices(ctx)
        remember_the_event(ctx, self.key)
        ability = effects.with_choices_fixed(ctx, self.ability)
        for who, size in self._sizes(ctx).items():
            if size:
                own = replace(ability, would=replace(ability.would, who=who))
                effects.begin(ctx, own, self.until or FOREVER, remaining=size)

    def _sizes(self, ctx: Context) -> dict[Filter, int]:
        who = self.ability.would.who
        if isinstance(who, Is) and isinstance(who.selector, Target) and who.selector.divides:
            return {Is(Known((one.entity,))): one.share for one in ctx.targets.get(who.selector.slot, ())}
        recipients = [one for one in finding.fitting(ctx, who) if influence.can_affect(ctx, one)]
        return {Is(Known((one,))): self.amount.count(ctx) for one in recipients}


def shield(amount: Amount, span: Span, alteration: Alteration) -> Shield | None:
    if span.harm.who == ANYTHING or span.harm.both_ways:
        return None
    return Shield(Replacing(span.harm, alteration=alteration), amount, until=span.until)


phrase(
    "action",
    "prevent all <damage described>",
    lambda span: awaiting(span.harm, Outcome(Prevent()), span.until),
)
phrase(
    "action",
    "prevent the next <number> <damage described>",
    lambda amount, span: shield(amount, span, Prevent()),
)


@wording(
    "action",
    "prevent the next <number> damage that would be dealt this turn to <target> , divided as you choose",
)
def _divided(amount: Amount, among: Target) -> Instruction | None:
    return shield(ZERO, Span(Harm(who=Is(replace(among, divides=amount))), END_OF_TURN), Prevent())


vocabulary("prevention", {"prevent (that | all that) damage": Prevent()})
phrase("prevention", "prevent <number> of that damage", Prevent)
phrase(
    "prevention",
    "prevent all but <number> of that damage",
    lambda kept: Prevent(Arithmetic(EventSize(), "minus", kept)),
)
phrase(
    "prevention",
    "prevent half that damage , rounded <(up | down)>",
    lambda way: Prevent(halved(EventSize(), way)),
)
phrase(
    "outcome",
    "[<(you may)>] <prevention> [<and then>]",
    lambda may, prevent, more: Outcome(prevent, more, bool(may)),
)

_PREVENTED = ThatMuch("prevented")


class _Rider(Amendment, frozen=True):
    """A sentence about the damage "prevented this way" is part of the prevention effect (615.5)."""

    instruction: Instruction

    def amend(self, previous: Instruction) -> Instruction | None:
        return altered(previous, Await, lambda one: one.followed_by(self.instruction))


class _PreventedFrom(Condition, frozen=True):
    source: Filter

    def holds(self, ctx: Context) -> bool:
        return any(self.source.fits(ctx, one) for one in ctx.about.others)


vocabulary("fact", {"damage is prevented this way": Compare(_PREVENTED, SOME)})
phrase(
    "fact",
    "damage from (a | an) <noun> is prevented this way",
    lambda source: both(Compare(_PREVENTED, SOME), _PreventedFrom(source)),
)
phrase("sentence", "<statement> .", lambda body: _Rider(body) if _PREVENTED in walk(body) else None)
phrase(
    "statement", "for each 1 damage prevented this way , <clauses>", lambda body: scaled_by(body, _PREVENTED)
)
phrase("event", "damage that would be dealt to <one> is prevented", lambda who: Happens(Prevented, who=who))


def _unpreventable(harm: Harm, until: Until | None) -> Instruction:
    return Apply(Every(PLAYER), (Under(NoPrevention(harm)),), until=until)


phrase("clause", "<damage> can't be prevented", lambda kind: _unpreventable(Harm(None, kind[0]), None))
phrase("clause", "<damage described> can't be prevented", lambda span: _unpreventable(*span))
