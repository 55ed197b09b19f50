"""Instructions that govern other instructions."""

from msgspec.structs import replace

from ...model.abilities import Amount, Condition, Instruction, Price, Selector, Test
from ...model.context import Context, Until
from ...rules import choices, effects, happening, influence, paying, triggers
from .. import selectors as the
from .. import trigger_conditions
from ..abilities import Part, triggered


def may(*instructions: Instruction, who: Selector = the.YOU) -> Instruction:
    async def instruct(ctx: Context) -> None:
        for player in influence.named_players(ctx, who):
            if await choices.accept(ctx, player, ctx.ability.text):
                await happening.follow(ctx, instructions)

    return instruct


def only_if(test: Test, *instructions: Instruction, otherwise: Instruction | None = None) -> Instruction:
    async def instruct(ctx: Context) -> None:
        await happening.follow(ctx, instructions if test(ctx) else [otherwise] if otherwise else [])

    return instruct


def unless(test: Test, instruction: Instruction) -> Instruction:
    return only_if(test, otherwise=instruction)


def if_you_did(*instructions: Instruction, otherwise: Instruction | None = None) -> Instruction:
    """Goes by whether the last instruction found anything to act on."""
    return only_if(lambda ctx: bool(ctx.it), *instructions, otherwise=otherwise)


def unless_paid(who: Selector, price: Price, *instructions: Instruction) -> Instruction:
    async def instruct(ctx: Context) -> None:
        for player in influence.named_players(ctx, who):
            if not await paying.offer(ctx, player, price):
                await happening.follow(ctx, instructions)

    return instruct


def repeat(times: Amount, instruction: Instruction) -> Instruction:
    return lambda ctx: happening.follow(ctx, [instruction] * ctx.number(times))


def later(condition: Condition, *parts: Part) -> Instruction:
    """A delayed triggered ability (603.7)."""
    ability = triggered(condition, *parts)

    async def instruct(ctx: Context) -> None:
        effects.begin(ctx, ability, Until.FOREVER)

    return instruct


def when_you_do(*parts: Part) -> Instruction:
    """A reflexive triggered ability (603.12)."""
    ability = triggered(trigger_conditions.ever(lambda ctx: True), *parts)

    async def instruct(ctx: Context) -> None:
        triggers.trigger(replace(ctx), ability)

    return instruct
