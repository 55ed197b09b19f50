"""Controlling another player (723). Who decides for a player is settled here and nowhere else."""

from operator import attrgetter

from ..model.abilities import Modifier
from ..model.game import Game, PlayerControl
from ..model.objects import GameObject, Player, Side
from ..table import rule
from . import modifiers


def decider(game: Game, player: Player) -> Player:
    """Control passes up a chain (723.5). The rules don't settle a circle, so there it goes one step."""
    if not game.player_controls and not game.searches:
        return player
    chain = chain_of_control(game, player)
    if len(chain) == 1:
        return player
    if chain[-1] is chain[-2]:
        return controls_themselves(game, chain[-1])
    return takes_decisions(game, player, chain[-1] if chain.count(chain[-1]) == 1 else chain[1])


def chain_of_control(game: Game, player: Player) -> list[Player]:
    """The player, who controls them, and so on, up to the first who is free or comes round again."""
    chain = [player]
    while chain.count(chain[-1]) == 1 and (controls := controls_over(game, chain[-1])):
        chain.append(newest_control(game, controls).controller)
    return chain


def decider_of_question(game: Game, player: Player) -> Player:
    return decider(game, player)


def decider_of_action(game: Game, player: Player) -> Player:
    return decider(game, player)


def controls_over(game: Game, player: Player) -> list[PlayerControl]:
    controls = []
    for control in game.player_controls:
        if not control.waiting and player in controlled(game, control.player):
            controls.append(control)
    for one in player.side:
        if one.searching and player in controlled(game, one):
            controls += controls_while_searching(game, one)
    return controls


@rule("805.8")
def controlled(game: Game, player: Player) -> Side:
    """Those who share that player's turns are controlled too."""
    return player.side


@rule("723.2", when=True)
def controls_while_searching(game: Game, player: Player) -> list[PlayerControl]:
    if player.searching is not player:
        return []
    agents = modifiers.of(game, player, ControlledWhileSearching)
    return [PlayerControl(ctx.controller, player, ctx.source.timestamp) for _, ctx in agents]


@rule("723.1a")
def newest_control(game: Game, controls: list[PlayerControl]) -> PlayerControl:
    return max(controls, key=attrgetter("timestamp"))


@rule("723.3", "723.5", "723.5a", "723.8")
def takes_decisions(game: Game, player: Player, controller: Player) -> Player:
    """Only the decisions move: objects, resources and the controller's own decisions stay as they are."""
    return controller


@rule("723.9")
def controls_themselves(game: Game, player: Player) -> Player:
    return player


@rule("104.3a", "723.6")
def may_concede_for(game: Game, attempting: Player, player: Player) -> bool:
    return attempting is player


@rule("723.4")
def sees_too(game: Game, viewer: Player, obj: GameObject) -> Player | None:
    """Who else sees what a controlled player sees. Today, cards outside the game are not shared."""
    kept_back = obj.zone == "sideboard" and not game.edition.controllers_see_outside_the_game
    return None if kept_back else decider(game, viewer)


class ControlledWhileSearching(Modifier, frozen=True):
    pass
