"""Plots in which time passes."""

from msgspec.structs import replace

from mtgconform.protocol import Step

from ..keywords.sagas import ChapterReached
from ..model.tree import parts_of
from . import using
from .props import ALEX
from .rehearsal import Rehearsal
from .scene import ITSELF, Focus, Scene
from .stage import THE_CARD, NoSceneError, other_than


def upkeep_comes(scene: Scene, focus: Focus) -> None:
    _next_turn_comes_to("main-1", scene, focus)


def upkeep_begins(scene: Scene, focus: Focus) -> None:
    """Play stops there, since the game may end."""
    _next_turn_comes_to("upkeep", scene, focus)


def _next_turn_comes_to(step: Step, scene: Scene, focus: Focus) -> None:
    scene.place()
    player = scene.owner_of(focus)
    if not scene.moves:
        scene.in_turn_of(other_than(player), "end")
    scene.then(lambda table: table.advance(player, step))
    scene.then(Rehearsal.resolve)
    scene.turn = player


def game_begins(scene: Scene, focus: Focus) -> None:
    """The card is in Alex's opening hand, and the focus's owner starts."""
    stage, player = scene.stage, scene.owner_of(focus)
    if scene.moves or scene.is_placed:
        raise NoSceneError
    scene.is_placed = True
    stage.cards = {THE_CARD: replace(stage.cards[THE_CARD], zone="library")}
    stage.extras.clear()
    for id in stage.players:
        stage.change_player(id, life=None)
        stage.another(id, "library")
    stage.turn, stage.step, stage.library_size, stage.rules["shuffle"] = player, "pregame", 20, False
    scene.then(lambda table: table.advance(player, "main-1"))
    scene.then(Rehearsal.resolve)


def untaps(scene: Scene, focus: Focus) -> None:
    id = scene.find(focus)
    if scene.stage.cards[id].zone == "battlefield":
        scene.stage.change(id, tapped=True)
    upkeep_comes(scene, id)


def untaps_out_of_turn(scene: Scene, focus: Focus) -> None:
    id = scene.find(focus)
    scene.stage.change(id, tapped=True)
    scene.in_turn_of(scene.owner_of(id), "end")
    scene.then(lambda table: table.advance(other_than(scene.owner_of(id)), "main-1"))


def turn_ends(scene: Scene, focus: Focus) -> None:
    scene.place()
    player = scene.owner_of(focus)
    scene.in_turn_of(player)
    scene.then(lambda table: table.advance(player, "end") if table.pending.step != "end" else None)
    scene.then(Rehearsal.resolve)
    scene.in_turn_of(other_than(player), "upkeep")


def combat_begins(scene: Scene, focus: Focus) -> None:
    scene.place()
    player = scene.owner_of(focus)
    scene.in_turn_of(player)
    scene.then(lambda table: table.advance(player, "begin-combat"))
    scene.then(Rehearsal.resolve)


def ends_with_a_full_hand(scene: Scene, focus: Focus) -> None:
    scene.place()
    for _ in range(9):
        scene.stage.another(scene.owner_of(focus), "hand")
    turn_ends(scene, focus)


def ages(scene: Scene, focus: Focus) -> None:
    """It is cast, and then sees several turns."""
    if focus != ITSELF:
        raise NoSceneError
    using.cast_it(scene)
    for _ in range(4):
        scene.then(lambda table: table.advance(ALEX, "main-1") if table.is_there(THE_CARD) else None)
        scene.then(Rehearsal.resolve)


def next_chapter_comes(scene: Scene, focus: Focus) -> None:
    for chapter in parts_of(scene.role.tree, ChapterReached)[:1]:
        scene.give_counters({"lore": chapter.number - 1} if chapter.number > 1 else {})
    upkeep_comes(scene, focus)
