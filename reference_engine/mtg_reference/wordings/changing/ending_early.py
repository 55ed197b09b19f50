"""Effects that end when something is done or happens."""

from msgspec.structs import replace

from mtgconform.protocol import Special

from ...events import permanents
from ...model.abilities import (
    END_OF_TURN,
    FOREVER,
    AsSoonAs,
    Modifier,
    Price,
    SpecialAbility,
    Tier,
    Under,
    Until,
)
from ...model.context import Context
from ...model.events import Casts, Move
from ...model.objects import GameObject, Player
from ...model.references import THIS
from ...model.tree import Change, Condition, Filter, Instruction, Layer
from ...procedures import bills, paying
from ...procedures.acting import SPECIAL_BY_RULE
from ...queries import finding
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ...tracking import effects, phasing
from ..arriving import Entering
from ..lasting import Apply, Begin
from ..pronouns import SUBJECT
from ..selectors import Every
from ..sentences import Amendment, altered
from .copies import NO_EXCEPTIONS, EntersAsCopy
from .turning import Turning


class _LoseThisAbility(Change, frozen=True):
    layer = Layer.ABILITY

    def apply(self, ctx: Context, obj: GameObject) -> None:
        obj.now = replace(obj.now, abilities=tuple(one for one in obj.now.abilities if one != ctx.ability))


class _Endable(Modifier, frozen=True):
    price: Price


class _PayToEnd(SpecialAbility, frozen=True):
    price: Price
    made_by: Context

    def allows(self, ctx: Context, card: GameObject) -> bool:
        return ctx.controller is self.made_by.controller

    @rule("116.2c")
    async def take(self, ctx: Context, card: GameObject, action: Special) -> None:
        await paying.pay(ctx, bills.total(ctx, self.price), action.pay)
        effects.end(ctx.game, lambda effect: effect.ctx.on_stack is self.made_by.on_stack)


def _ways_to_end(card: GameObject) -> list[SpecialAbility]:
    return [_PayToEnd("end", one.price, ctx) for one, ctx in card.modifiers if isinstance(one, _Endable)]


SPECIAL_BY_RULE.append(_ways_to_end)
vocabulary("deed", {"lose this ability": Apply(SUBJECT, (_LoseThisAbility(),))})
phrase(
    "sentence",
    "you may pay <mana> to end this effect .",
    lambda mana: Apply(THIS, (Under(_Endable(Price(mana))),), until=FOREVER),
)


def since_it_began(ctx: Context) -> int | None:
    """The timestamp of the lasting effect that has this context."""
    return next((effect.timestamp for effect in ctx.game.effects if effect.ctx is ctx), None)


class _NoneCastSince(Condition, frozen=True):
    spell: Filter

    def holds(self, ctx: Context) -> bool:
        began = since_it_began(ctx)
        spells = [
            one.other for one in finding.this_turn(ctx.game, Casts) if isinstance(one.other, GameObject)
        ]
        return began is None or not any(one.timestamp > began and self.spell.fits(ctx, one) for one in spells)


phrase(
    "duration", "until a player casts (a | an) <noun>", lambda spell: Until(as_long_as=_NoneCastSince(spell))
)


class _ComeBack(Instruction, frozen=True):
    those: tuple[GameObject, ...]
    tapped: bool

    async def do(self, ctx: Context) -> None:
        away = [one for one in self.those if one.present and one.zone == "phased-out"]
        phasing.phase_in(ctx.game, away)
        for permanent in away if self.tapped else ():
            permanents.tap(ctx.game, permanent)


class _SourceHasLeft(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return not ctx.source.present


class _PhaseOutUntil(Turning, frozen=True):
    taps: bool = False

    @rule("610.4")
    async def turn(self, ctx: Context, those: list[GameObject]) -> list[GameObject]:
        if not ctx.source.present:
            return []  # 610.4b, 610.4c
        gone = [one for one in phasing.phase_out(ctx.game, those) if isinstance(one.phases_in_with, Player)]
        for permanent in gone:
            permanent.phases_in_with = None  # 610.4a
        effects.begin(ctx, AsSoonAs(_ComeBack(tuple(gone), self.taps), only_while=_SourceHasLeft()), FOREVER)
        return gone


class _TapOnReturn(Amendment, frozen=True):
    def amend(self, previous: Instruction) -> Instruction | None:
        return altered(previous, _PhaseOutUntil, lambda one: replace(one, taps=True))


phrase("deed", "phase out until <self> leaves the battlefield", lambda _: _PhaseOutUntil(SUBJECT))
vocabulary("sentence", {"tap that creature as it phases in this way .": _TapOnReturn()})


class _NextToEnter(EntersAsCopy, frozen=True):
    """It covers all that enter together, and none after them."""

    def applies(self, ctx: Context, event: Move) -> bool:
        began, earlier = since_it_began(ctx) or 0, finding.this_turn(ctx.game, Move)
        is_spent = any(one.result.entered > began and Entering.applies(self, ctx, one) for one in earlier)
        return not is_spent and Entering.applies(self, ctx, event)


phrase(
    "sentence",
    "the next time one or more <nouns> enter this turn , they enter as copies of <pronoun> .",
    lambda those, original: Begin(
        _NextToEnter(Every(those), original, NO_EXCEPTIONS, tier=Tier.COPY), until=END_OF_TURN
    ),
)
