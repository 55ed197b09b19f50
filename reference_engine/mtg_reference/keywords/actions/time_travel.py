"""Time travel (701.56)."""

from ...asking import choices
from ...events import carrying_out, counters
from ...model.context import Context
from ...model.events import PutCounters
from ...model.tree import Instruction
from ...reader.grammar import phrase
from ...table import rule
from ...wordings.flow import in_order


class _TimeTravel(Instruction, frozen=True):
    @rule("701.56a")
    async def do(self, ctx: Context) -> None:
        player = ctx.actor
        theirs = [obj for obj in ctx.game.battlefield if obj.controller is player]
        theirs += [
            card
            for card in ctx.game.zones["exile"]
            if card.owner is player and "suspend" in card.now.keywords
        ]
        able = [obj for obj in theirs if obj.counters.get("time")]
        picked = await choices.pick(ctx.game, player, ctx, "Time travel", able, 0, len(able))
        gaining = [
            obj for obj in picked if await choices.accept(ctx, player, f"Add a time counter to {obj}?")
        ]
        for obj in (one for one in picked if one not in gaining):
            counters.remove(ctx.game, obj, "time", 1, player)
        await carrying_out.happen(ctx.game, *(PutCounters(obj, 1, "time") for obj in gaining))


phrase(
    "action",
    "time travel [<integer> times]",
    lambda count: in_order([_TimeTravel()] * (count or 1)) if (count or 1) < 20 else None,
)
