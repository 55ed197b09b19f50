"""Gaining control of objects (613.1b) and of players (723)."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..model.abilities import Ability, Static, Until
from ..model.context import Context, Effect
from ..model.game import Game, PlayerControl
from ..model.objects import GameObject, Player, Side
from ..model.references import Known
from ..model.tree import Change, Layer
from ..queries import departed
from ..table import rule
from . import effects


class Controlled(Change, frozen=True):
    """By the player that something which resolved gave it to, or else by the static ability's controller."""

    layer = Layer.CONTROL
    by: Player | None = None

    @rule("613.1b")
    def apply(self, ctx: Context, obj: GameObject) -> None:
        player = self.by or ctx.controller
        if player.present:  # 800.4a
            obj.controller = player


@rule("613.1b")
def give(ctx: Context, player: Player, objects: Sequence[GameObject], until: Until) -> None:
    if objects and departed.can_gain_control(ctx.game, player):
        effects.begin(ctx, Static(Known(tuple(objects)), (Controlled(player),)), until, objects)


def is_gift_to(effect: Effect[Ability], among: Sequence[Player]) -> bool:
    changes = effect.ability.changes if isinstance(effect.ability, Static) else ()
    return any(isinstance(change, Controlled) and change.by in among for change in changes)


@rule("723.1")
def of_next_turn(game: Game, controller: Player, player: Player) -> None:
    if departed.can_gain_control(game, controller):
        game.player_controls.append(PlayerControl(controller, player, game.tick(), waiting=True))


@rule("723.1", "723.1b", when=True)
def turn_begins(game: Game, side: Side) -> bool:
    """Control of the last turn ends, and control that waited for a turn that is really taken starts."""
    had_any = bool(game.player_controls)
    game.player_controls = [one for one in game.player_controls if one.waiting]
    for one in game.player_controls:
        one.waiting = one.player not in side
    return had_any


@contextmanager
@rule("723.2")
def for_a_while(game: Game, controller: Player, player: Player) -> Iterator[None]:
    held = PlayerControl(controller, player, game.tick())
    if departed.can_gain_control(game, controller):
        game.player_controls.append(held)
    try:
        yield
    finally:
        game.player_controls = [other for other in game.player_controls if other is not held]
