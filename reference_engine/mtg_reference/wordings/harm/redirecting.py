"""Effects that send damage elsewhere (614.9) or change how much is dealt."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from ...events import prevention
from ...model.abilities import Replacement
from ...model.context import Context, Effect
from ...model.events import Damage, LoseLife, Proposed
from ...model.objects import Entity
from ...model.references import Number, OfEvent
from ...model.tree import Amount, Instruction, Node, Selector
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ..amounts import TWO, Arithmetic, ThatMuch, halved, times
from ..filters import Is
from ..lasting import Begin
from ..replacing.awaiting_events import Alteration, Outcome
from ..replacing.instead import awaiting
from ..replacing.multiplying import Resize, about_event
from ..when import Party
from .preventing import shares_taken, shield


class Redirect(Alteration, frozen=True):
    alters = (Damage,)
    to: Selector

    def bind(self, scope: Scope) -> Node:
        """ "That creature" is not the one that the damage is taken away from."""
        to = scope.among(self.to, lambda said: not self.to.is_pronoun or said.selector != OfEvent())
        return replace(self, to=to)

    def _recipients(self, ctx: Context, event: Damage) -> list[Entity]:
        named = self.to.select(replace(ctx, about=about_event(event)))
        return [one for one in map(ctx.now, named) if prevention.can_redirect_to(ctx, one)]

    def can_apply(self, ctx: Context, event: Damage) -> bool:
        return bool(self._recipients(ctx, event))

    @rule("614.9")
    async def apply(self, effect: Effect[Replacement], events: list[Damage]) -> Sequence[Proposed]:
        ctx, shares = effect.ctx, await shares_taken(effect, events)
        parts = [prevention.redirect(ctx, one, shares[one], self._recipients(ctx, one)[0]) for one in events]
        return list(chain(*parts))


class LifeFloor(Replacement, frozen=True):
    """Damage can't take its controller's life total below this."""

    least: int

    def watches(self) -> tuple[type, ...]:
        return (LoseLife,)

    def applies(self, ctx: Context, event: LoseLife) -> bool:
        total = event.subject.totals.life + event.offset
        is_theirs = event.how == "damage" and event.subject is ctx.controller
        return is_theirs and total - event.amount < self.least <= total

    @rule("120.4c")
    async def replace(self, effect: Effect[Replacement], events: list[LoseLife]) -> Sequence[Proposed]:
        return [replace(one, amount=one.subject.totals.life + one.offset - self.least) for one in events]


phrase(
    "elsewhere",
    "(<singled out> | <player>)",
    lambda one, two: None if (one or two).is_plural() else Redirect(one or two),
)
vocabulary("elsewhere", {"itself": Redirect(OfEvent("others"))})
phrase(
    "clause",
    "all <damage described> is dealt to <elsewhere> instead",
    lambda span, redirect: awaiting(span.harm, Outcome(redirect), span.until),
)
phrase("clause", "the next <number> <damage described> is dealt to <elsewhere> instead", shield)
vocabulary("the source", {"(it | he | she | that (source | creature | spell))": True})
phrase("the source", "<self>", lambda _: True)
phrase(
    "alteration",
    "(that damage is dealt | have that damage dealt | <the source> deals that damage) to <elsewhere>",
    lambda _, redirect: redirect,
)

phrase("so much damage", "<multiple> that [much] damage", lambda by: times(by, ThatMuch()))
phrase(
    "so much damage",
    "that much damage <(plus | minus)> <number>",
    lambda sign, more: Arithmetic(ThatMuch(), sign, more),
)
phrase("so much damage", "<integer> damage", Number)
phrase("so much damage", "half that damage , rounded <(up | down)> ,", lambda way: halved(ThatMuch(), way))
vocabulary(
    "same recipient",
    {
        "to (it | that (permanent or player | player or permanent | creature or player | "
        "player | permanent | creature))": True
    },
)
phrase(
    "alteration",
    "<the source> deals <so much damage> [<same recipient>]",
    lambda _, amount, __: Resize(amount),
)


@wording(
    "replacement", "if <would> , <the source> deals <so much damage> to (<self> | <player> | <named>) instead"
)
def _to_the_same(would: Party, _: object, amount: Amount, *named: Selector | None) -> Instruction | None:
    is_same = isinstance(would.who, Is) and would.who.selector in named
    return awaiting(would, Outcome(Resize(amount))) if is_same else None


phrase(
    "action",
    "double all <damage described>",
    lambda span: awaiting(span.harm, Outcome(Resize(times(TWO, ThatMuch()))), span.until),  # 701.10g
)
phrase(
    "clause",
    "damage that would reduce your life total to less than <integer> reduces it to <integer> instead",
    lambda least, same: Begin(LifeFloor(least)) if least == same else None,
)
