"""What a player who has left a multiplayer game can no longer do (800.4)."""

from ..model.context import Context
from ..model.game import Game
from ..model.objects import GameObject, Player, Side
from ..table import rule
from . import players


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


@rule("800.4d", when=True)
def loses_its_trigger(game: Game, ability: GameObject) -> bool:
    return not ability.controller.present


@rule("800.4e", when=False)
def can_be_assigned_damage(game: Game, player: Player) -> bool:
    return player.present


def choice_lapses(player: Player, ctx: Context | None) -> bool:
    """What was resolving goes on (608.2m), but with its own controller gone nobody can name a stand-in."""
    return ctx is not None and player is ctx.controller and not player.present


@rule("800.4h")
def next_in_turn_order(game: Game, player: Player) -> Player:
    return players.side_after(game, player.side)[0]


@rule("800.4i")
def last_known_cards(game: Game) -> list[GameObject]:
    """The zones of those who have left are as they were when the player went."""
    gone = [player for player in game.players if not player.present]
    return [card for player in gone for zone in player.zones.values() for card in zone]


@rule("800.4j")
def in_place_of_active_player(game: Game) -> Side:
    """The turn goes on to its end without one."""
    return players.side_after(game, game.turn.side)
