"""Controlling another player (723). Who decides for a player is settled here and nowhere else."""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import attrgetter

from ..model.abilities import Exemption
from ..model.game import Game, PlayerControl
from ..model.objects import GameObject, Player, Side
from ..table import rule
from . import effects, leaving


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


@rule()
def decider_of_question(game: Game, player: Player) -> Player:
    return decider(game, player)


@rule()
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


@rule(provided={"805.8": lambda game, player: len(player.side) > 1})
def controlled(game: Game, player: Player) -> Side:
    """Those who share that player's turns are controlled too."""
    return player.side


@rule("723.2", when=True)
def controls_while_searching(game: Game, player: Player) -> list[PlayerControl]:
    if player.searching is not player:
        return []
    agents = effects.exempting(game, Exemption.CONTROLLED_WHILE_SEARCHING, player)
    return [PlayerControl(effect.ctx.controller, player, effect.timestamp) for effect in agents]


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


@rule("104.3a", provided={"723.6": lambda game, _, player: controls_over(game, player)})
def may_concede_for(game: Game, attempting: Player, player: Player) -> bool:
    return attempting is player


@rule("723.1")
def control_next_turn(game: Game, controller: Player, player: Player) -> None:
    if leaving.can_gain_control(game, controller):
        game.player_controls.append(PlayerControl(controller, player, game.tick(), waiting=True))


@rule("723.1", "723.1b", when=True)
def turn_begins(game: Game, side: Side) -> bool:
    """Control of the last turn ends, and control that waited for a turn that is really taken starts."""
    had_any = bool(game.player_controls)
    game.player_controls = [control for control in game.player_controls if control.waiting]
    for control in game.player_controls:
        control.waiting = control.player not in side
    return had_any


@rule("723.2")
@contextmanager
def for_a_while(game: Game, controller: Player, player: Player) -> Iterator[None]:
    control = PlayerControl(controller, player, game.tick())
    if leaving.can_gain_control(game, controller):
        game.player_controls.append(control)
    try:
        yield
    finally:
        game.player_controls = [other for other in game.player_controls if other is not control]


@rule("723.4")
def sees_too(game: Game, viewer: Player, obj: GameObject) -> Player | None:
    """Who else sees what a controlled player sees. Today, cards outside the game are not shared."""
    kept_back = obj.zone == "sideboard" and not game.edition.controllers_see_outside_the_game
    return None if kept_back else decider(game, viewer)
