"""Following one instruction in several contexts, and adding up what came of it."""

from collections.abc import Sequence

from ..events import carrying_out
from ..model.context import NOT_DONE, Context, Result
from ..model.tree import Instruction, walk
from .amounts import Defined


async def for_each_of(
    ctx: Context, contexts: Sequence[Context], body: Instruction, at_once: bool = True
) -> Result:
    """Each context keeps its own results meanwhile. Afterwards they are added up."""
    groups = [contexts] if at_once else [[one] for one in contexts]
    results = [result for group in groups for result in await carrying_out.follow_together(group, body)]
    add_up(ctx, contexts, body)
    return sum(results, NOT_DONE)


def add_up(ctx: Context, contexts: Sequence[Context], body: Instruction) -> None:
    """Add up what came of `body` in contexts that were made from this one."""
    gathered: dict[int, Result] = {}
    for key, result in (item for one in contexts for item in one.results.items()):
        if result is not ctx.results.get(key):
            gathered[key] = gathered.get(key, NOT_DONE) + result
    defined = {one.key for one in walk(body) if isinstance(one, Defined)}
    ctx.results |= gathered | {
        key: result for one in contexts[:1] for key, result in one.results.items() if key in defined
    }
