"""Attaching Auras and Equipment (701.3)."""

from ..asking import choices
from ..events import permanents
from ..model.context import Context, Result
from ..model.tree import Instruction, Selector
from ..reader.grammar import phrase


class Attach(Instruction, frozen=True):
    what: Selector
    to: Selector

    async def do(self, ctx: Context) -> Result:
        attachments, hosts = await choices.permanents(ctx, self.what), await choices.affected(ctx, self.to)
        moved = [one for one in attachments for host in hosts[:1] if permanents.attach(ctx.game, one, host)]
        return Result(bool(moved), tuple(moved), len(moved))


phrase("action", "attach <objects> to <thing>", Attach)
