"""A keyword action that is done a number of times, and that abilities can watch for."""

from ...events import carrying_out
from ...model.context import Context, Result
from ...model.events import Event
from ...model.references import ONE
from ...model.tree import Instruction
from ...reader.grammar import phrase, vocabulary
from ...tracking import triggers
from ...wordings.amounts import TWO


class Noticed(Instruction, frozen=True):
    """Its event comes after the whole process, even if some or all of that was impossible."""

    process: Instruction
    event: type[Event]

    async def do(self, ctx: Context) -> Result:
        result = await carrying_out.follow(ctx, self.process)
        triggers.notice(ctx.game, self.event(ctx.actor))
        return result


vocabulary("repetitions", {"": ONE, "twice": TWO, "an additional time": ONE})
phrase("repetitions", "<several> times", lambda amount: amount)
