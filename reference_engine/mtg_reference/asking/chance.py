"""Leaving things to chance, or asking where a case scripts it."""

from collections.abc import Sequence
from typing import TypeVar

from mtgconform.protocol import Option

from ..model.context import Context
from ..model.objects import Entity
from . import asking, choices
from .prompts import Prompt, asked_again

_E = TypeVar("_E", bound=Entity)


@asked_again
async def pick(ctx: Context, among: Sequence[_E], count: int) -> list[_E]:
    offered = {one.id: one for one in among if one.present}
    count = min(count, len(offered))
    if "random" not in ctx.game.scripted or count in (0, len(offered)):
        return ctx.game.random.sample(list(offered.values()), count)
    options = tuple(Option(id=id) for id in offered)
    prompt = Prompt(
        "random",
        "At random",
        lambda c: choices.read_pick(c, offered, count, count),
        ctx.source,
        options,
        count,
        count,
    )
    return await asking.ask(ctx.game, (await choices.chooser(ctx.game, ctx.actor, ctx),), prompt)
