"""Effects that change who controls an object (613.1b)."""

from collections.abc import Sequence

from ..model.abilities import Ability, Change, Layer, Static
from ..model.context import Context, Effect, Until
from ..model.objects import GameObject, Player
from ..table import rule
from . import effects, leaving


@rule("613.1b")
def give(ctx: Context, player: Player, objects: Sequence[GameObject], until: Until = Until.FOREVER) -> None:
    def hand_over(ctx: Context, obj: GameObject) -> None:
        obj.controller = player

    if objects and leaving.can_gain_control(ctx.game, player):
        gift = Static(affects=lambda ctx: (), changes=(Change(Layer.CONTROL, hand_over),), gift_to=player)
        effects.begin(ctx, gift, until, objects)


def is_gift_to(effect: Effect[Ability], players: Sequence[Player]) -> bool:
    return isinstance(effect.ability, Static) and effect.ability.gift_to in players


@rule("613.1b")
def hold(ctx: Context, obj: GameObject) -> None:
    """Control by a static ability, which ends as soon as its controller leaves (800.4a)."""
    if ctx.controller.present:
        obj.controller = ctx.controller
