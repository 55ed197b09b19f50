"""Suspend (702.62)."""

from collections.abc import Sequence

from mtgconform.protocol import Special

from ...events import carrying_out, zones
from ...model.abilities import IN_EXILE, IN_HAND, Ability, Keyword, Price, SpecialAbility, Static, Until
from ...model.context import About, Context
from ...model.events import Event, LosesCounters, PutCounters
from ...model.game import Game
from ...model.objects import GameObject
from ...model.references import THIS, Known
from ...model.tree import Amount, Condition, Instruction, Node, Trigger
from ...procedures import bills, paying, permissions, playing_now
from ...procedures.permissions import FREE, Permission
from ...reader.grammar import phrase, vocabulary
from ...reader.parser import unbound
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects
from ...wordings.amounts import X
from ...wordings.conditions import Stays
from ...wordings.filters import IS_YOU, In, OfObjects
from ...wordings.granting import Gain
from ...wordings.lasting import Apply
from ...wordings.lines import triggered
from ...wordings.pronouns import SUBJECT
from ...wordings.when import StepBegins
from ..defining import instructions, keyword


class _Suspend(SpecialAbility, frozen=True):
    count: Amount
    price: Price

    def bind(self, scope: Scope) -> Node:
        with scope.cost("{X}" in self.price.mana):
            return scope.bind_fields(self)

    @rule("702.62a", "702.62c", "116.2f")
    def allows(self, ctx: Context, card: GameObject) -> bool:
        game, player = ctx.game, ctx.controller
        in_time = permissions.has_timing(game, player, card, told_to=False)
        return in_time and not permissions.is_prohibited(game, player, card) and self.count.count(ctx) > 0

    @rule("702.62a")
    async def take(self, ctx: Context, card: GameObject, action: Special) -> None:
        await paying.pay(ctx, bills.total(ctx, self.price), action.pay)
        for exiled in await zones.put(ctx.game, [card], "exile", ctx):
            await carrying_out.happen(
                ctx.game, PutCounters(exiled, self.count.count(ctx), "time", by_effect=False)
            )


@rule("702.62b")
def _is_suspended(game: Game, card: GameObject) -> bool:
    return card.zone == "exile" and "suspend" in card.now.keywords and "time" in card.counters


class _Suspended(OfObjects, frozen=True):
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return _is_suspended(ctx.game, obj)

    def places(self) -> frozenset[str]:
        return IN_EXILE


class _LastCounterIsRemoved(Trigger, frozen=True):
    def watches(self) -> tuple[type[Event], ...]:
        return (LosesCounters,)

    def match(self, ctx: Context, event: LosesCounters) -> About | None:
        return About() if event.subject is ctx.source and event.kind == "time" and not event.left else None


class _StillControls(Condition, frozen=True):
    """That spell, or the permanent that it has become."""

    spell: GameObject

    def holds(self, ctx: Context) -> bool:
        theirs = [obj for obj in (*ctx.game.stack, *ctx.game.battlefield) if obj.controller is ctx.controller]
        return any(self.spell in (obj, obj.was_spell) for obj in theirs)


class _PlaySuspended(Instruction, frozen=True):
    @rule("702.62a", "702.62d")
    async def do(self, ctx: Context) -> None:
        if await playing_now.offer(ctx, [ctx.source], Permission(FREE, word="suspend"), lands_too=True):
            for spell in [
                obj for obj in ctx.game.stack if obj.id == ctx.source.id and "Creature" in obj.now.types
            ]:
                haste = Static(Known((spell,)), (Gain((unbound("keyword", "haste"),)),))
                effects.begin(ctx, haste, Until(as_long_as=_StillControls(spell)), [spell])


def _in_exile() -> list[Ability]:
    counting_down = instructions("Remove a time counter from this card.")
    return [
        triggered(
            StepBegins(("upkeep",), who=IS_YOU), counting_down, Stays(THIS, _Suspended()), zones=IN_EXILE
        ),
        triggered(_LastCounterIsRemoved(), _PlaySuspended(), Stays(THIS, In("exile")), zones=IN_EXILE),
    ]


@keyword("suspend", "<number> — <mana> [<(. x can't be 0)>]")
def _suspend(count: Amount, mana: str, not_zero: str | None) -> Sequence[Ability] | None:  # 702.62
    if (count == X()) != bool(not_zero):
        return None
    return [_Suspend("suspend", count, Price(mana), zones=IN_HAND), *_in_exile()]


phrase("deed", "gain suspend", lambda: Apply(SUBJECT, (Gain((Keyword(("suspend",), tuple(_in_exile())),)),)))
vocabulary("quality", {"suspended": _Suspended()})
