"""Opponents, the active player and turn order."""

from ..model.game import Game
from ..model.objects import Player, Side
from ..table import rule


@rule("102.2", "102.3")
def are_opponents(game: Game, player: Player, other: Player) -> bool:
    return other not in player.team


def opponents(game: Game, player: Player) -> list[Player]:
    return [other for other in in_turn_order(game) if are_opponents(game, player, other)]


@rule("102.1", "805.4a")
def is_active(game: Game, player: Player) -> bool:
    return player in game.turn.side


@rule("100.1a", "100.1b", "800.1")
def is_multiplayer(game: Game) -> bool:
    """It goes by how many began the game."""
    return game.multiplayer


def round_the_table(game: Game, first: Side) -> list[Side]:
    """Every side in turn order from `first`, with those that have left."""
    at = game.sides.index(first)
    return game.sides[at:] + game.sides[:at]


def seated_after(game: Game, side: Side) -> Side:
    """The next side, even if it has left."""
    return game.sides[(game.sides.index(side) + 1) % len(game.sides)]


def sides_from(game: Game, first: Side) -> list[Side]:
    """The sides still in the game, in turn order, from `first` or the next one after it."""
    return [side for side in round_the_table(game, first) if side[0].present]


def side_after(game: Game, side: Side) -> Side:
    following = seated_after(game, side)
    return following if following[0].present else sides_from(game, following)[0]


def in_turn_order(game: Game) -> list[Player]:
    """The active player, then the others (101.4)."""
    return [player for side in sides_from(game, game.turn.side) for player in side]


@rule("307.1", "307.5", "505.6a")
def has_sorcery_timing(game: Game, player: Player) -> bool:
    return is_active(game, player) and game.step in ("main-1", "main-2") and not game.stack
