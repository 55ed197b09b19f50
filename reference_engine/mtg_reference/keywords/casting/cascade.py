"""Cascade (702.85) and discover (701.57)."""

from ...events import zones
from ...model.context import Context, Result
from ...model.events import Event
from ...model.objects import GameObject
from ...model.references import ONE, THIS
from ...model.tree import Amount, Instruction
from ...procedures import playing_now
from ...procedures.permissions import FREE, Permission
from ...queries import values
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ...tracking import moves, triggers
from ...wordings.amounts import Arithmetic, Measure
from ...wordings.when import Happens
from ..defining import plain
from .copying_itself import when_cast


class Discover(Instruction, frozen=True):
    amount: Amount  # the greatest mana value
    or_to_hand: bool = True

    @rule("701.57a", "702.85a")
    async def do(self, ctx: Context) -> Result:
        game, library, most = ctx.game, ctx.actor.zones["library"], self.amount.value(ctx)

        def is_cheap(card: GameObject) -> bool:
            return "Land" not in card.now.types and values.mana_value(card) <= most

        exiled: list[GameObject] = []
        for card in list(library):
            exiled += await zones.put(game, [card], "exile", ctx)
            if any(map(is_cheap, exiled[-1:])):
                break
        found = list(filter(is_cheap, exiled[-1:]))
        await playing_now.offer(ctx, found, Permission(FREE, allows=is_cheap))
        if self.or_to_hand:
            await zones.put(game, found, "hand", ctx)
        rest = [moves.proposal(game, card, "library", ctx) for card in exiled if card.present]
        game.random.shuffle(rest)
        for move in rest:
            move.from_top = None
        await zones.make(game, rest)
        if self.or_to_hand:
            triggers.notice(game, _Discovers(ctx.actor))  # 701.57b
        return Result(bool(found), tuple(found))


class _Discovers(Event):
    pass


plain(
    "cascade", when_cast(Discover(Arithmetic(Measure(THIS, "mana value"), "minus", ONE), or_to_hand=False))
)  # 702.85
phrase("action", "discover <number>", Discover)
vocabulary("happening", {"discover": Happens(_Discovers)})
