"""Plots in which a card is played that needs leave: from another zone than a hand, or as a further land."""

from mtgconform import protocol as p

from . import aiming, using
from .aiming import Habits
from .props import ALEX, Extra
from .rehearsal import Rehearsal
from .scene import ITSELF, Focus, Plot, Scene
from .stage import NoSceneError


def is_played_from(zone: p.Zone) -> Plot:
    def plot(scene: Scene, focus: Focus) -> None:
        if focus == ITSELF:
            scene.find(focus, zone)
            scene.is_placed = True
            using.cast_it(scene)
        else:
            using.use_extra(scene, scene.find(focus, zone))
            scene.stage.put_on_top(next(id for one, id in reversed(scene.stage.extras) if one.zone == zone))

    return plot


def plays_a_land_from(zone: p.Zone) -> Plot:
    def plot(scene: Scene, focus: Focus) -> None:
        is_played_from(zone)(scene, _a_land(scene, focus))

    return plot


def _a_land(scene: Scene, focus: Focus) -> Extra:
    land = scene.props.land_for("G")
    if land is None:
        raise NoSceneError
    return Extra(land, "hand", scene.owner_of(focus))


def flashes_back(scene: Scene, focus: Focus) -> None:
    scene.place()
    using.use_extra(scene, scene.stage.saying("Flashback", scene.owner_of(focus), "graveyard"))


def plays_what_was_exiled(scene: Scene, focus: Focus) -> None:
    scene.stage.lands(ALEX, "{W}{W}{U}{B}{R}{R}{G}")

    def move(table: Rehearsal) -> None:
        for card in table.game.zones["exile"][:1]:
            cast = aiming.cast_of(Habits(), table.game, ALEX, card).action
            table.act(ALEX, p.Play(card=card.id) if "Land" in card.now.types else cast)

    scene.then(move)
    scene.then(Rehearsal.resolve)


def plays_lands(scene: Scene, focus: Focus) -> None:
    for _ in range(4):
        using.use_extra(scene, scene.find(_a_land(scene, focus), "hand"))
