"""Leaving things to chance, or asking where a case scripts it."""

from collections.abc import Sequence
from typing import TypeVar

from mtgconform import protocol
from mtgconform.protocol import Choice, Option

from ..errors import require
from ..model.context import Context
from ..model.objects import Entity
from ..table import rule
from . import asking, choices
from .prompts import Prompt, asked_again, of_kind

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


@rule("705.1")
@asked_again
async def coin(ctx: Context, sides: tuple[str, str]) -> str:
    if "coin" not in ctx.game.scripted:
        return ctx.game.random.choice(sides)

    def read(choice: Choice) -> str:
        side = of_kind(choice, protocol.ChooseName).name
        require(side in sides, f"this flip gives {sides[0]} or {sides[1]}")
        return side

    prompt = Prompt("coin", "Flip a coin", read, ctx.source, tuple(Option(id=side) for side in sides))
    return await asking.ask(ctx.game, (await choices.chooser(ctx.game, ctx.actor, ctx),), prompt)


@rule("706.1a")
@asked_again
async def die(ctx: Context, sides: int) -> int:
    if "die" not in ctx.game.scripted:
        return ctx.game.random.randint(1, sides)

    def read(choice: Choice) -> int:
        number = of_kind(choice, protocol.ChooseNumber).number
        require(1 <= number <= sides, f"the die has no {number}")
        return number

    prompt = Prompt("die", "Roll a die", read, ctx.source, (), 1, sides)
    return await asking.ask(ctx.game, (await choices.chooser(ctx.game, ctx.actor, ctx),), prompt)
