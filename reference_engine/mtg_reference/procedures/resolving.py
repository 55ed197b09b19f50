"""Resolving and countering spells and abilities (608, 701.6)."""

from contextlib import nullcontext

from ..events import carrying_out, damage, zones
from ..model.abilities import Ability, Modifier, Replacement, Spell, Triggered
from ..model.context import Announcement, ChosenTarget, Context, Effect
from ..model.events import Between, Event
from ..model.game import Game
from ..model.objects import GameObject
from ..model.tree import Instruction, parts_of
from ..queries import finding, modifiers, targeting, visibility
from ..queries.attaching import OutlastsHost
from ..table import rule
from ..tracking import control, moves, triggers
from . import announcing, casting


class CantBeCountered(Modifier, frozen=True):
    pass


class OnceResolved(Modifier, frozen=True):
    """Followed for the permanent that this spell becomes, as soon as it has entered."""

    instruction: Instruction


class ResolvesAnyway(Instruction, frozen=True):
    """An ability with this in its text resolves even if all its targets are illegal."""

    async def do(self, ctx: Context) -> None:
        pass


class Countered(Between):
    """A spell, by a spell or ability."""


class HasResolved(Event):
    ctx: Context


class Resolves(Event):
    """A spell or ability begins to."""


@rule("405.5", "608.1", "608.2")
async def resolve(game: Game, obj: GameObject) -> None:
    announcement = obj.announcement
    assert announcement
    ctx = announcement.ctx
    ctx.controller, ctx.resolving = obj.controller, True
    if obj.kind != "ability":
        _reread(obj, announcement)
    legal = still_legal(announcement)
    if announcement.combat_damage:
        await carrying_out.happen(game, *damage.joined(announcement.combat_damage))
    elif (
        not fizzles(announcement, legal) or parts_of(announcement.ability, ResolvesAnyway)
    ) and is_still_provided(announcement):
        game.turn.log.append(Resolves(obj))
        commanded = announcement.commanded
        with control.for_a_while(game, *commanded) if commanded else nullcontext():
            if obj.kind != "ability" and not obj.now.types & {"Instant", "Sorcery"}:
                await become_permanent(ctx, obj, legal)
            else:
                await follow_text(announcement, legal)
                triggers.notice(game, HasResolved(obj, ctx))  # 608.2p
    visibility.hide_again(game)
    await leave_stack(game, obj)  # 608.2n, 608.3e


def _reread(spell: GameObject, announcement: Announcement) -> None:
    """Its text may have changed since it was cast."""
    announcement.ability = announcement.ctx.ability = casting.spell_ability(spell)
    as_they_read = {(at, one.slot, one.for_whom): one for at, one in announcing.slots(announcement)}
    for target in announcement.targets:
        target.wanted = as_they_read.get(
            (target.mode, target.wanted.slot, target.wanted.for_whom), target.wanted
        )


@rule("608.2b")
def still_legal(announcement: Announcement) -> list[ChosenTarget]:
    return [
        one for one in announcement.targets if targeting.is_legal(announcement.ctx, one.wanted, one.entity)
    ]


@rule("115.6", "608.2b", "608.3b", when=True)
def fizzles(announcement: Announcement, legal: list[ChosenTarget]) -> bool:
    ctx = announcement.ctx
    is_spared = isinstance(ctx.ability, Spell) and modifiers.has(ctx.game, ctx.source, OutlastsHost)
    return bool(announcement.targets) and not legal and not is_spared


@rule("603.4", "608.2a", when=False)
def is_still_provided(announcement: Announcement) -> bool:
    ability = announcement.ability
    return (
        not isinstance(ability, Triggered) or not ability.provided or ability.provided.holds(announcement.ctx)
    )


@rule("113.3a", "304.2", "307.2", "308.1", "608.2c", "608.2m", "610.1")
async def follow_text(announcement: Announcement, legal: list[ChosenTarget]) -> None:
    ctx = announcement.ctx
    for first in ctx.on_stack.now.having(BeforeResolving) if ctx.on_stack else ():
        await carrying_out.follow(ctx, first.instruction)
    text, at_first = announcement.text(), dict(ctx.results)
    for at, mode in enumerate(text):
        targets = [one for one in legal if one.mode == at]
        if mode in text[:at]:
            ctx.results = dict(at_first)  # a repeated mode works out its X anew
        for target in targets:
            ctx.moved.pop(target.entity, None)  # what an earlier mode moved is a new object (400.7)
        targeting.bring_to_mind(ctx, mode.targets, targets)
        await carrying_out.follow(ctx, mode.instruction)


@rule("110.1", "301.2", "302.2", "303.2", "306.2", "308.1", "310.2", "608.3", "608.3a")
async def become_permanent(ctx: Context, spell: GameObject, legal: list[ChosenTarget]) -> None:
    move = moves.proposal(ctx.game, spell, "battlefield")
    move.result.attached_to = legal[0].entity if legal else None  # 303.4, 303.4b, 608.3c
    sequels = modifiers.of(ctx.game, spell, OnceResolved)
    for permanent in await zones.make(ctx.game, [move]):
        for sequel, _ in sequels:
            await carrying_out.follow(
                Context(ctx.game, permanent, ctx.controller, sequel), sequel.instruction
            )  # 608.3g


@rule("112.1", "307.2", "404.1", "608.2n")
async def leave_stack(game: Game, obj: GameObject) -> None:
    if obj.kind == "ability":
        moves.take_out(game, obj)
    else:
        resolved = any(one.subject is obj for one in finding.this_turn(game, Resolves))
        await zones.put(game, [obj], "graveyard", verb="resolve" if resolved else "")


@rule("113.9", "701.6a")
async def counter(ctx: Context, obj: GameObject, own: tuple[Effect[Replacement], ...] = ()) -> bool:
    if obj.zone != "stack" or modifiers.has(ctx.game, obj, CantBeCountered):
        return False
    if obj.kind == "ability":
        moves.take_out(ctx.game, obj)
    else:
        move = moves.proposal(ctx.game, obj, "graveyard", ctx, verb="counter")
        move.own = own

        await zones.make(ctx.game, [move])
        if move.verb == "counter":  # unless that was replaced
            triggers.notice(ctx.game, Countered(obj, ctx.on_stack or ctx.source))
    return True


class BeforeResolving(Ability, frozen=True):
    """A keyword's instruction that an instant or sorcery follows before its own."""

    instruction: Instruction
