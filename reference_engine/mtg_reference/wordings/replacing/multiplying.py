"""Replacing how many counters are put on, or tokens created (614.16)."""

from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from ...model.abilities import Replacement
from ...model.context import About, Context, Effect
from ...model.events import CreateTokens, Damage, Event, Proposed, PutCounters
from ...model.objects import GameObject
from ...model.tree import Amount, Filter, Instruction, walk
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.parser import unbound
from ...table import rule
from ..amounts import Arithmetic, ThatMuch, halved
from ..creating.blueprints import Blueprint
from ..filters import ANYTHING, IS_YOU, PLAYER, OfKind, OfType, any_of
from ..when import Party
from .awaiting_events import Alteration, Outcome
from .instead import awaiting


class Resize(Alteration, frozen=True):
    """`amount` is worked out for each event, from its own size."""

    alters: ClassVar[tuple[type, ...]] = (Damage, PutCounters, CreateTokens)
    amount: Amount

    async def apply(self, effect: Effect[Replacement], events: list[Any]) -> Sequence[Proposed]:
        resized = [
            replace(event, amount=self.amount.count(replace(effect.ctx, about=about_event(event))))
            for event in events
        ]
        for event in resized:
            if isinstance(event, PutCounters):
                event.by_effect = True  # 614.16
        return resized


def about_event(event: Event) -> About:
    return About((event.subject,), event.others(), event.size())


class CountersPut(Party, frozen=True):
    """Counters are put on `who`, or would be."""

    kind: str | None = None
    by: Filter | None = None
    only_by_effect: bool = False
    one_by_one: bool = False

    def watches(self) -> tuple[type[Event], ...]:
        return (PutCounters,)

    def once_for(self, event: PutCounters) -> object:
        return None if self.one_by_one else self.together or event.subject

    @rule("122.6", "614.16")
    def match(self, ctx: Context, event: PutCounters) -> About | None:
        if self.kind not in (None, event.kind) or (self.only_by_effect and not event.by_effect):
            return None
        if self.by and not self.by.fits(ctx, event.placer()):
            return None  # 122.6a
        about = About((event.subject,), times=event.amount) if self.one_by_one else about_event(event)
        return about if self.who.fits(ctx, event.subject) else None


class WouldBeCreated(Party, frozen=True):
    """Tokens, under the control of `who`."""

    such: Filter = ANYTHING

    def watches(self) -> tuple[type[Event], ...]:
        return (CreateTokens,)

    @rule("614.16", "701.7b")
    def match(self, ctx: Context, event: CreateTokens) -> About | None:
        sample = GameObject.new("", event.token, event.subject, "battlefield")
        sample.kind = "token"
        return (
            about_event(event) if self.who.fits(ctx, event.subject) and self.such.fits(ctx, sample) else None
        )


class OtherTokens(Alteration, frozen=True):
    """These are created in place of those or, with `as_well`, besides them."""

    alters = (CreateTokens,)
    amount: Amount
    token: Blueprint
    as_well: bool

    async def apply(self, effect: Effect[Replacement], events: list[CreateTokens]) -> Sequence[Proposed]:
        others = [
            replace(
                event,
                token=kind,
                amount=self.amount.count(replace(effect.ctx, about=about_event(event))),
                attached_to=None,
            )
            for event in events
            for kind in await self.token.kinds(effect.ctx)
        ]
        return [*(events if self.as_well else ()), *others]


_COUNTERS = "one or more [<counter kind>] counters"
phrase("would", f"{_COUNTERS} would be put on <one>", lambda kind, who: CountersPut(kind, who=who))
phrase(
    "would",
    f"an effect would put {_COUNTERS} on <one>",
    lambda kind, who: CountersPut(kind, only_by_effect=True, who=who),
)
phrase(
    "would", f"<whoever> would put {_COUNTERS} on <one>", lambda by, kind, who: CountersPut(kind, by, who=who)
)
phrase("would do", f"get {_COUNTERS}", CountersPut)
vocabulary("would do", {"get one or more {E}": CountersPut("energy")})
vocabulary("them again", {"(it | him | her | that (creature | permanent [or player] | player))": True})
vocabulary("those counters", {"of (those | each of those kinds of) counters": True})
phrase("those counters", "<counter kind> counters", lambda _: True)


def _if_relative(amount: Amount) -> Alteration | None:
    return Resize(amount) if ThatMuch() in walk(amount) else None


phrase(
    "alteration",
    "<several> <those counters> are put on <them again>",
    lambda amount, *_: _if_relative(amount),
)
phrase(
    "alteration",
    "(put | it puts | they put) <several> <those counters> on <them again>",
    lambda amount, *_: _if_relative(amount) if amount != ThatMuch() else None,
)
phrase("alteration", "you get <several> (<those counters> | {E})", lambda amount, _: _if_relative(amount))
phrase(
    "alteration",
    "that many <those counters> minus <number> are put on <them again>",
    lambda _, fewer, __: Resize(Arithmetic(ThatMuch(), "minus", fewer)),
)
phrase(
    "outcome",
    "they put half that many <those counters> on <them again> instead , rounded <(up | down)>",
    lambda _, __, way: Outcome(Resize(halved(ThatMuch(), way))),
)


def _tokens(such: Filter, who: Filter) -> Party | None:
    return WouldBeCreated(such, who=who) if OfKind("token") in walk(such) else None


phrase(
    "would",
    "one or more <nouns> would be created [<(under your control)>]",
    lambda such, yours: _tokens(such, IS_YOU if yours else PLAYER),
)
phrase(
    "would",
    "an effect would create one or more <nouns> [<(under your control)>]",
    lambda such, yours: _tokens(such, IS_YOU if yours else PLAYER),
)
phrase("would do", "create one or more <nouns>", lambda such: _tokens(such, ANYTHING))
phrase("new tokens", "<several> of those tokens", _if_relative)
phrase("new tokens", "that many <token>", lambda token: OtherTokens(ThatMuch(), token, False))
phrase(
    "new tokens",
    "those tokens plus <count> [additional] <token>",
    lambda amount, token: OtherTokens(amount, token, True),
)
phrase(
    "alteration",
    "(<new tokens> are created | (it creates | create) <new tokens>)",
    lambda one, two: one or two,
)


class _OneOfEach(Alteration, frozen=True):
    alters = (CreateTokens,)
    tokens: tuple[Blueprint, ...]

    async def apply(self, effect: Effect[Replacement], events: list[CreateTokens]) -> Sequence[Proposed]:
        kinds = [kind for token in self.tokens for kind in await token.kinds(effect.ctx)]
        return [replace(event, token=kind) for event in events for kind in kinds]


@wording("replacement", "if you would create a <subtype,or> token , instead create one of each")
def _one_of_each(kinds: tuple[str, ...]) -> Instruction | None:
    would = WouldBeCreated(any_of([OfType(one) for one in kinds]), who=IS_YOU)
    return awaiting(would, Outcome(_OneOfEach(tuple(unbound("token", f"{one} token") for one in kinds))))
