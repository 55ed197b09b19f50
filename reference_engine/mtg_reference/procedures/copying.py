"""Copying spells, abilities and cards (707.10, 707.12)."""

from msgspec.structs import replace

from ..model.characteristics import Characteristics
from ..model.context import Announcement, Context
from ..model.objects import GameObject
from ..table import rule
from ..tracking import layers, triggers
from . import casting


@rule("112.1a", "700.2g", "707.10", "707.10g", "715.3c")
def copy_on_stack(ctx: Context, original: GameObject, values: Characteristics) -> GameObject | None:
    """The copy has the same choices, though it was not cast. It belongs to whoever made it."""
    was, game, player = original.announcement, ctx.game, ctx.actor
    if was is None or not player.present:
        return None
    copied = replace(was.ctx.fork(), controller=player, acting=None)
    if original.kind == "ability":
        copy, _ = triggers.ability_object(copied, was.ability)  # 707.10b
    else:
        copy = GameObject.new(f"copy-{game.tick()}", values, player, "stack")
        copy.kind, copy.copy_of = "copy", original.id
        copied.source, copied.on_stack, copied.ability = copy, copy, casting.spell_ability(copy)
    ability = was.ability if original.kind == "ability" else casting.spell_ability(copy)
    copy.announcement = Announcement(
        copied, ability, was.modes, [replace(one) for one in was.targets], was.way, paid=dict(was.paid)
    )
    copy.announcement.before, copy.announcement.after = was.before, was.after
    copy.timestamp = game.tick()
    game.stack.append(copy)
    layers.refresh(game)
    return copy


@rule("112.1b", "707.12", "709.3c")
def copy_card(ctx: Context, card: GameObject) -> GameObject:
    """The copy is made in the card's zone, and becomes a spell if it is cast."""
    copy = GameObject.new(f"copy-{ctx.game.tick()}", card.base, ctx.actor, card.zone)
    copy.kind, copy.copy_of = "copy", card.id
    ctx.game.zone(card.zone, ctx.actor).append(copy)
    ctx.game.strays.append(copy)  # 707.10a
    return copy
