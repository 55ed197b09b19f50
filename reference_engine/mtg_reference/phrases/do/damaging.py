"""Dealing damage, and setting up shields against it."""

from msgspec.structs import replace

from ...model.abilities import Amount, Filter, Instruction, Replacement, Selector, Test, Tier
from ...model.context import Context, Effect, Until
from ...model.events import Damage
from ...model.objects import Entity, GameObject
from ...rules import choices, effects, influence, prevention
from ...rules import damage as damage_rules
from .. import filters as a
from .. import replacements as instead
from .. import selectors as the


def damage(
    amount: Amount, to: Selector, *, by: Selector = the.THIS, instead_if: tuple[Test, int] | None = None
) -> Instruction:
    """Afterwards "that much" is what was dealt. `instead_if` is a self-replacement of the amount."""

    async def instruct(ctx: Context) -> None:
        own = (_self_replacement(ctx, *instead_if),) if instead_if else ()
        events = [
            Damage(recipient, source, ctx.number(amount), cause=ctx, own=own)
            for source in by(ctx)
            for recipient in influence.affected(ctx, to)
            if isinstance(source, GameObject)
        ]
        ctx.that_much = await damage_rules.propose(ctx.game, events)

    return instruct


def _self_replacement(ctx: Context, test: Test, amount: int) -> Effect[Replacement]:
    async def change(effect: Effect[Replacement], events: list[Damage]) -> list[Damage]:
        return [replace(event, amount=amount) for event in events]

    ability = Replacement(
        text=ctx.ability.text,
        event=Damage,
        applies=lambda ctx, event: test(ctx),
        replace=change,
        tier=Tier.SELF,
    )
    return Effect(ability, ctx)


async def divided_damage(ctx: Context) -> None:
    """As it was divided among the targets."""
    events = [Damage(target.entity, ctx.source, target.share, cause=ctx) for target in ctx.targets]
    await damage_rules.propose(ctx.game, events)


def shield(amount: int, on: Selector, *, then: Instruction | None = None) -> Instruction:
    """Prevent the next so much damage to each of them this turn."""

    async def instruct(ctx: Context) -> None:
        for group in prevention.shielded_groups(ctx, influence.affected(ctx, on)):
            effects.begin(
                ctx, instead.prevent(to=a.one_of(group), then=then), Until.END_OF_TURN, group, amount
            )

    return instruct


def redirect_next(amount: Amount, away_from: Selector, onto: Selector) -> Instruction:
    async def instruct(ctx: Context) -> None:
        ends = influence.affected(ctx, away_from), influence.affected(ctx, onto)
        if all(ends) and ctx.number(amount):
            ability = instead.redirect(a.one_of(ends[0]), lambda ctx: ends[1])
            effects.begin(ctx, ability, Until.END_OF_TURN, [*ends[0], *ends[1]], ctx.number(amount))

    return instruct


def _that_source(chosen: Entity) -> Filter:
    return a.object_that(lambda ctx, source: prevention.is_that_source(ctx, source, chosen))


def prevent_all_from(source: Selector, *, then: Instruction | None = None) -> Instruction:
    async def instruct(ctx: Context) -> None:
        for one in influence.affected(ctx, source):
            effects.begin(ctx, instead.prevent(by=_that_source(one), then=then), Until.END_OF_TURN, [one])

    return instruct


def prevent_next_from_a_source(
    quality: Filter = a.ANYTHING, *, then: Instruction | None = None
) -> Instruction:
    """The next time that a source of your choice would deal damage to you this turn."""

    async def instruct(ctx: Context) -> None:
        game = ctx.game

        def sources() -> list[GameObject]:
            return [source for source in prevention.possible_sources(game) if quality.fits(ctx, source)]

        for chosen in await choices.pick(
            game, ctx.controller, ctx, "Choose a source", sources, last_known=True
        ):
            ability = instead.prevent(by=_that_source(chosen) & quality, to=a.YOU, once=True, then=then)
            effects.begin(ctx, ability, Until.END_OF_TURN, [chosen])

    return instruct


def regenerate(what: Selector) -> Instruction:
    async def instruct(ctx: Context) -> None:
        for permanent in influence.objects(ctx, what):
            effects.begin(ctx, instead.regeneration_of(a.one_of([permanent])), Until.END_OF_TURN, [permanent])

    return instruct
