"""A player leaving a multiplayer game (800.4)."""

from collections.abc import Sequence

from ..errors import UnsupportedError
from ..model.events import Move
from ..model.game import Game
from ..model.objects import GameObject, Player, Side
from ..queries import players
from ..table import rule
from ..tracking import control, effects, layers, moves, triggers
from . import carrying_out, zones


@rule("405.6h", "800.4", "800.4a")
async def leave(game: Game, leavers: Sequence[Player]) -> None:
    """All at once, and not as a state-based action."""
    if game.planar_controller in leavers:
        hand_on_planar_control(game, leavers)
    remove(game, leavers)
    await exile_what_they_control(game, leavers)
    await carrying_out.catch_up(game)


def remove(game: Game, leavers: Sequence[Player]) -> None:
    owned = [obj for obj in game.objects() if leaves_with(game, obj, leavers)]
    going = [Move(obj, None, obj) for obj in owned if obj.zone == "battlefield"]
    seen_before = [match for move in going for match in triggers.look_back(game, move)]  # 603.6c
    for player in leavers:
        player.present, player.mana, game.someone_has_left = False, [], True
    for obj in owned:
        moves.take_out(game, obj)
    end_their_control_effects(game, leavers)
    layers.refresh(game)
    remove_their_abilities_and_copies(game, leavers)
    for match in seen_before:
        triggers.fire(*match)


@rule("702.26k", "800.4a")
def leaves_with(game: Game, obj: GameObject, leavers: Sequence[Player]) -> bool:
    if obj.owner not in leavers or obj.kind == "ability":
        return False
    if "Plane" in obj.now.types:
        raise UnsupportedError("planeswalking, which follows when the plane's owner leaves")
    return obj.zone != "ante"  # 800.4a, 800.4n


@rule("800.4a")
def end_their_control_effects(game: Game, leavers: Sequence[Player]) -> None:
    effects.end(game, lambda effect: control.is_gift_to(effect, leavers))
    game.player_controls = [one for one in game.player_controls if one.controller not in leavers]


@rule("800.4a")
def remove_their_abilities_and_copies(game: Game, leavers: Sequence[Player]) -> None:
    for obj in list(game.stack):
        if obj.kind == "card" or obj.controller not in leavers:
            continue
        if obj.announcement and obj.announcement.combat_damage:  # it is nobody's, so it stays
            obj.controller = obj.default_controller = next(iter(game.playing()), obj.controller)
        else:
            moves.take_out(game, obj)


@rule("800.4a")
async def exile_what_they_control(game: Game, leavers: Sequence[Player]) -> None:
    objects = (*game.battlefield, *game.stack, *game.zones["phased-out"])
    await zones.put(
        game, [obj for obj in objects if obj.controller in leavers and obj.kind != "ability"], "exile"
    )


@rule("800.4k", "800.4m")
def turn_would_have_begun(game: Game, side: Side) -> None:
    for point in ("your next turn", "your next upkeep", "the end of your next turn"):
        effects.end_for(game, side, point)
    for permanent in game.zones["phased-out"]:
        if permanent.phases_in_with in side:
            permanent.marks["overdue"] = 1  # 702.26n


@rule("800.4p")
def hand_on_planar_control(game: Game, leavers: Sequence[Player]) -> None:
    assert game.planar_controller
    after = players.sides_from(game, game.planar_controller.side)
    set_planar_controller(game, next(player for side in after for player in side if player not in leavers))


def set_planar_controller(game: Game, player: Player) -> None:
    game.planar_controller = player
    for plane in game.zones["command"]:
        plane.controller = plane.default_controller = player
