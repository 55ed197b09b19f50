"""Keyword actions that are mostly costs: behold, collect evidence and forage. And learn."""

from collections.abc import Sequence

from ...asking import choices
from ...errors import UnreadError, require
from ...events import carrying_out, drawing, zones
from ...model.context import NOT_DONE, Context, Result
from ...model.events import Event
from ...model.objects import GameObject
from ...model.references import Known
from ...model.tree import Amount, Filter, Instruction, Node, rewritten
from ...queries import values
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ...tracking import triggers
from ...wordings.filters import IS_ACTOR, PERMANENT, ControlledBy, actors, all_of, any_of
from ...wordings.library.showing import reveal
from ...wordings.moving.exiling import Exile, exiling
from ...wordings.moving.removal import SACRIFICEABLE, Discard, Sacrifice
from ...wordings.selectors import Some
from ...wordings.when import Happens


class CollectsEvidence(Event):
    pass


class Forages(Event):
    pass


class Behold(Instruction, frozen=True):
    payable = True
    what: Some

    def participle(self) -> str:
        return "beheld"

    def is_possible(self, ctx: Context) -> bool:
        return self.what.is_available(ctx)

    @rule("701.4a")
    async def do(self, ctx: Context) -> Result:
        beheld = await choices.objects(ctx, self.what)
        reveal(ctx, [one for one in beheld if one.zone == "hand"])
        return Result(bool(beheld), tuple(beheld), len(beheld))


@wording("action", "behold <count> <noun or nouns>")
def _behold(amount: Amount, permanent: Filter) -> Instruction:
    card = rewritten(permanent, lambda part: actors("hand") if part == PERMANENT else None)
    return Behold(Some(any_of([all_of(permanent, ControlledBy(IS_ACTOR)), card]), amount))


class CollectEvidence(Instruction, frozen=True):
    payable = True
    amount: Amount

    def bind(self, scope: Scope) -> Node:
        if not scope.in_cost and scope.done and isinstance(scope.done[-1], Exile):
            raise UnreadError("two things must be paid together")
        return scope.bind_fields(self)

    def _is_enough(self, ctx: Context, cards: Sequence[GameObject]) -> bool:
        return sum(map(values.mana_value, cards)) >= self.amount.count(ctx)

    @rule("701.59b")
    def is_possible(self, ctx: Context) -> bool:
        return self._is_enough(ctx, ctx.actor.zones["graveyard"])

    @rule("701.59a")
    async def do(self, ctx: Context) -> Result:
        def check(cards: list[GameObject]) -> None:
            require(self._is_enough(ctx, cards), "their total mana value is too small")

        if not self.is_possible(ctx):
            return NOT_DONE
        among = ctx.actor.zones["graveyard"]
        cards = await choices.pick(
            ctx.game, ctx.actor, ctx, "Collect evidence", among, 0, len(among), check=check
        )
        await carrying_out.happen(ctx.game, *(exiling(ctx, card) for card in cards))
        triggers.notice(ctx.game, CollectsEvidence(ctx.actor))
        return Result(True, tuple(cards), len(cards))


class Forage(Instruction, frozen=True):
    """One pick says which way: three cards, or a Food."""

    payable = True

    def _foods(self, ctx: Context) -> list[GameObject]:
        return [
            one
            for one in ctx.game.battlefield
            if one.now.has_subtype("Food") and SACRIFICEABLE.fits(ctx, one)
        ]

    def is_possible(self, ctx: Context) -> bool:
        return len(ctx.actor.zones["graveyard"]) >= 3 or bool(self._foods(ctx))

    @rule("701.61a")
    async def do(self, ctx: Context) -> Result:
        def check(picked: list[GameObject]) -> None:
            where = [one.zone for one in picked]
            require(where in (["battlefield"], ["graveyard"] * 3), "choose three cards or one Food")

        if not self.is_possible(ctx):
            return NOT_DONE
        cards = ctx.actor.zones["graveyard"]
        among = [*self._foods(ctx), *(cards if len(cards) >= 3 else ())]
        picked = await choices.pick(ctx.game, ctx.actor, ctx, "Forage", among, 1, 3, check=check)
        await carrying_out.follow(ctx, (Exile if picked[1:] else Sacrifice)(Known(tuple(picked))))
        triggers.notice(ctx.game, Forages(ctx.actor))
        return Result()


class Learn(Instruction, frozen=True):
    """One pick says which way: a card to discard, a Lesson, or nothing."""

    @rule("701.48a")
    async def do(self, ctx: Context) -> None:
        player = ctx.actor
        lessons = [card for card in player.zones["sideboard"] if card.now.has_subtype("Lesson")]
        for card in await choices.pick(ctx.game, player, ctx, "Learn", [*player.zones["hand"], *lessons], 0):
            if card in lessons:
                reveal(ctx, [card])
                await zones.put(ctx.game, [card], "hand", ctx)
            else:
                await carrying_out.follow(ctx, Discard(Known((card,))))
                await drawing.draw(ctx.game, player, 1, ctx)


phrase("action", "collect evidence <number>", CollectEvidence)
vocabulary("action", {"forage": Forage(), "learn": Learn()})
vocabulary("happening", {"collect evidence": Happens(CollectsEvidence), "forage": Happens(Forages)})
