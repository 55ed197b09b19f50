"""A player leaving a multiplayer game (800.4)."""

from collections.abc import Sequence

from mtgconform.protocol import Zone

from ..errors import UnsupportedError
from ..model.context import Context, Until
from ..model.events import Move
from ..model.game import Game
from ..model.objects import GameObject, Player, Side
from ..table import rule
from . import choices, control, effects, happening, layers, players, triggers, zones
from .prompts import ChoiceLapsedError


@rule("800.4", "800.4a")
async def leave(game: Game, leavers: Sequence[Player]) -> None:
    """All at once, and not as a state-based action."""
    if game.planar_controller in leavers:
        hand_on_planar_control(game, leavers)
    remove(game, leavers)
    await exile_what_they_control(game, leavers)
    await happening.catch_up(game)


def remove(game: Game, leavers: Sequence[Player]) -> None:
    owned = [obj for obj in game.objects() if leaves_with(game, obj, leavers)]
    for obj in owned:
        if obj.zone == "battlefield":
            triggers.look_back(game, Move(obj, None, obj))  # 603.6c
    for player in leavers:
        player.present, player.mana, game.someone_has_left = False, [], True
    for obj in owned:
        zones.take_out(game, obj)
    end_their_control_effects(game, leavers)
    layers.refresh(game)
    remove_their_abilities_and_copies(game, leavers)


@rule("800.4a")
def leaves_with(game: Game, obj: GameObject, leavers: Sequence[Player]) -> bool:
    if obj.owner not in leavers or obj.kind == "ability":
        return False
    if "Plane" in obj.now.types:
        raise UnsupportedError("planeswalking, which follows when the plane's owner leaves")
    return obj.zone != "ante" or not stays_in_ante(game, obj)


@rule("800.4n")
def stays_in_ante(game: Game, card: GameObject) -> bool:
    return True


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
            zones.take_out(game, obj)


@rule("800.4a")
async def exile_what_they_control(game: Game, leavers: Sequence[Player]) -> None:
    objects = (*game.battlefield, *game.stack, *game.zones["phased-out"])
    await zones.put(
        game, [obj for obj in objects if obj.controller in leavers and obj.kind != "ability"], "exile"
    )


@rule("800.4a")
def priority_moves_on(game: Game, holder: Side) -> Side:
    return players.side_after(game, holder)


@rule("800.4b", when=False)
def can_gain_control(game: Game, player: Player) -> bool:
    """Of an object or a player, or of what would enter the battlefield."""
    return player.present


@rule("800.4b", "800.4d", when=False)
def can_get_tokens(game: Game, player: Player) -> bool:
    return player.present


async def exile_the_abandoned(game: Game) -> None:
    if abandoned := [obj for obj in game.battlefield if not obj.controller.present]:
        await exile_for_want_of_a_controller(game, abandoned)


@rule("800.4c")
async def exile_for_want_of_a_controller(game: Game, abandoned: list[GameObject]) -> None:
    await zones.put(game, abandoned, "exile")


@rule("800.4d", when=True)
def loses_its_trigger(game: Game, ability: GameObject) -> bool:
    return not ability.controller.present


@rule("800.4e", when=False)
def can_be_assigned_damage(game: Game, player: Player) -> bool:
    return player.present


@rule("800.4f")
async def payer_in_place_of(ctx: Context, player: Player) -> Player | None:
    """Nobody: the cost goes unpaid. In 2014 it was handed over like any other choice."""
    handed_over = ctx.game.edition.payments_are_handed_over and ctx.controller.present
    return await stand_in_for(ctx, player) if handed_over else None


def choice_lapses(player: Player, ctx: Context | None) -> bool:
    """What was resolving goes on (608.2m), but with its own controller gone nobody can name a stand-in."""
    return ctx is not None and player is ctx.controller and not player.present


async def chooser(game: Game, player: Player, ctx: Context | None) -> Player:
    """Who makes a choice that falls to `player`."""
    if player.present:
        return player
    if choice_lapses(player, ctx):
        raise ChoiceLapsedError
    return (
        await stand_in_for(ctx, player)
        if ctx and ctx.controller.present
        else next_in_turn_order(game, player)
    )


@rule("800.4g")
async def stand_in_for(ctx: Context, player: Player) -> Player:
    game, controller = ctx.game, ctx.controller
    was_opponent = players.are_opponents(game, controller, player)
    for among in (players.opponents(game, controller) if was_opponent else [], game.playing()):
        if picked := await choices.pick(game, controller, ctx, f"Who chooses in place of {player}?", among):
            return picked[0]
    return next_in_turn_order(game, player)


@rule("800.4h")
def next_in_turn_order(game: Game, player: Player) -> Player:
    return players.side_after(game, player.side)[0]


@rule("800.4i")
def last_known_cards(game: Game, player: Player, zone: Zone) -> list[GameObject]:
    """A player's zones are left as they were when the player went."""
    return player.zones[zone]


@rule("800.4i")
def spells_cast_this_turn(game: Game) -> list[GameObject]:
    """Those of a player who has left still count."""
    return game.spells_cast


@rule("800.4j")
def in_place_of_active_player(game: Game) -> Side:
    """The turn goes on to its end without one."""
    return players.side_after(game, game.turn.side)


@rule("800.4k", "800.4m")
def turn_would_have_begun(game: Game, side: Side) -> None:
    effects.end_for(game, side, Until.YOUR_NEXT_TURN)
    effects.end_for(game, side, Until.YOUR_NEXT_UPKEEP)


@rule("800.4p")
def hand_on_planar_control(game: Game, leavers: Sequence[Player]) -> None:
    assert game.planar_controller
    after = players.sides_from(game, game.planar_controller.side)
    set_planar_controller(game, next(player for side in after for player in side if player not in leavers))


def set_planar_controller(game: Game, player: Player) -> None:
    game.planar_controller = player
    for plane in game.zones["command"]:
        plane.controller = plane.default_controller = player
