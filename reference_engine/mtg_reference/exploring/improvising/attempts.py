"""Plots in which a player tries whatever the game now seems to allow."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from mtgconform import protocol as p

from ...model.abilities import Activated
from ...model.objects import GameObject
from ...model.tree import parts_of
from ...procedures import permissions
from ...procedures.bills import PaysWith
from ...procedures.permissions import MayBePlayed, WayToCast
from .. import aiming, plots, using
from ..props import ALEX, BIANCA, Extra
from ..rehearsal import Rehearsal
from ..scene import ITSELF, Focus, Plot, Scene
from ..stage import THE_CARD, NoSceneError, other_than
from .deeds import Deed
from .stand_ins import made_up

_MOST_TRIED = 4
PLENTY = "{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}"


def _plays_of(scene: Scene, table: Rehearsal, by: str, card: GameObject) -> Iterator[p.Action]:
    """The ways that the card under test gives come first."""
    if "Land" in card.now.types:
        yield p.Play(card=card.id)
        return
    habits, game = scene.habits, table.game
    for way in permissions.ways_to_cast(game, card):
        yield aiming.cast_of(habits, game, by, card, way=way).action
    usual = aiming.cast_of(habits, game, by, card).action
    if any(one.price for one in parts_of(scene.role.tree, MayBePlayed)):
        yield replace(usual, using="alternative")
    yield usual


def plays_from(zone: p.Zone, *, put_there: bool) -> Plot:
    """The focus if it is `put_there`, or else whatever has come to be there."""

    def plot(scene: Scene, focus: Focus) -> None:
        id = scene.find(focus, zone) if put_there else None
        if not id:
            scene.place()
        by = scene.owner_of(id or focus)
        if id and zone == "library":
            scene.stage.put_on_top(id)
        scene.is_placed = True
        scene.stage.lands(by, PLENTY)
        scene.stage.creature(by)
        scene.in_turn_of(by)

        def move(table: Rehearsal) -> None:
            there = [obj for obj in table.game.objects() if obj.zone == zone and id in (None, obj.id)]
            cards = sorted(there, key=lambda obj: obj.kind != "copy")[:_MOST_TRIED]
            plays = [one for card in cards for one in _plays_of(scene, table, by, card)]
            if not any(table.act(by, one, keep_refusal=False) for one in plays) and id and plays:
                table.act(by, plays[-1])

        scene.then(move)
        scene.then(Rehearsal.resolve)

    return plot


def casts_with_help(scene: Scene, focus: Focus) -> None:
    """A spell that has been given convoke, delve or the like."""
    if not isinstance(focus, Extra) or not (hows := parts_of(scene.role.tree, PaysWith)):
        raise NoSceneError
    id = scene.find(focus._replace(owner=ALEX), "hand")
    scene.gather(hows[0])
    lands = scene.stage.lands(ALEX, focus.facts.mana_cost or "")

    def move(table: Rehearsal) -> None:
        cast = aiming.cast_of(scene.habits, table.game, ALEX, table.game.named_object(id)).action
        table.act(ALEX, replace(cast, pay=using.with_help(table, hows[0], lands)))

    scene.then(move)
    scene.then(Rehearsal.resolve)


def activates_something(scene: Scene, focus: Focus) -> None:
    """The last ability that the focus has by then, which is the latest that it has gained."""
    zone = focus.zone if isinstance(focus, Extra) and focus.zone in ("graveyard", "hand") else "battlefield"
    id = scene.find(focus, zone)
    by = scene.owner_of(id)
    scene.stage.lands(by, PLENTY)
    scene.stage.creature(by)

    def move(table: Rehearsal) -> None:
        source = table.game.named_object(id)
        for ability in [one for one in source.now.having(Activated) if source.zone in one.zones][-1:]:
            if ability.is_mana:
                table.act(by, aiming.tapping_of(scene.habits, table.game, source, ability)[0])
            else:
                table.act(by, aiming.activation_of(scene.habits, table.game, source, ability).action)

    scene.then(move)
    scene.then(Rehearsal.resolve)


def is_activated_by_the_opponent(scene: Scene, focus: Focus) -> None:
    ability = scene.role.part
    if not isinstance(ability, Activated):
        raise NoSceneError
    scene.place()
    scene.stage.lands(BIANCA, ability.price.mana, scene.setting.x)

    def move(table: Rehearsal) -> None:
        source = table.game.named_object(THE_CARD)
        table.act(BIANCA, aiming.activation_of(scene.habits, table.game, source, ability).action)

    scene.then(move)
    scene.then(Rehearsal.resolve)


def is_cast_in_its_own_way(scene: Scene, focus: Focus) -> None:
    """For a part that works only then, as cleave's change of text does."""
    ways = [one for one in scene.role.shown.having(WayToCast) if one.opens != "exile"]
    if not ways:
        raise NoSceneError
    using.cast_it(scene, ITSELF, ways[0])


def is_paid_for_with_life(scene: Scene, focus: Focus) -> None:
    """For one Phyrexian symbol."""
    cost = scene.role.shown.mana_cost or ""
    if scene.is_placed or "/P}" not in cost:
        raise NoSceneError
    scene.is_placed = True
    lands = scene.stage.lands(ALEX, re.sub(r"{[^}]*/P}", "", cost, count=1))
    pay: tuple[p.Payment, ...] = (*(p.PayMana(source=id) for id in lands), p.PayLife(amount=2))
    scene.then(lambda table: table.act(ALEX, p.Cast(card=THE_CARD, pay=pay)))
    scene.then(Rehearsal.resolve)


def is_played_from_exile(*, by_its_owner: bool) -> Plot:
    """A made-up spell puts it there, and gives leave."""
    leave = Deed(
        "Exile target card from a graveyard. You may play it this turn.", "graveyard", not by_its_owner
    )

    def plot(scene: Scene, focus: Focus) -> None:
        owner = scene.owner_of(focus)
        by = owner if by_its_owner else other_than(owner)
        scene.in_turn_of(by)
        leave(scene, focus)
        plays_from("exile", put_there=False)(scene, scene.stage.creature(by))

    return plot


def casts_a_commander(scene: Scene, focus: Focus) -> None:
    owner, legends = (
        scene.owner_of(focus),
        [one for one in scene.props.vanilla if "Legendary" in one.supertypes],
    )
    if not legends:
        raise NoSceneError
    scene.stage.rules["variant"] = "commander"
    scene.stage.put(legends[-1], "command", owner, commander=True)
    plays_from("command", put_there=False)(scene, focus)


def activates_at_once(scene: Scene, focus: Focus) -> None:
    scene.stage.change(scene.find(focus), summoning_sick=True)
    activates_something(scene, focus)


def twin_arrives(scene: Scene, focus: Focus) -> None:
    if not isinstance(focus, Extra):
        raise NoSceneError
    scene.find(focus)
    using.use_extra(scene, scene.stage.add(focus._replace(zone="hand", state="")))


def arrives_often(scene: Scene, focus: Focus) -> None:
    plots.arrives_twice(scene, focus)
    plots.arrives(scene, focus)


def crews_alone(scene: Scene, focus: Focus) -> None:
    """A Vehicle that asks for one more than its power."""
    scene.place()
    crew = f"Crew {(scene.role.shown.power or 0) + 1}"
    vehicle = p.CardFacts(
        name="Made-up", types=("Artifact",), subtypes=("Vehicle",), power="3", toughness="3", text=crew
    )
    id = scene.stage.add(Extra(made_up(vehicle), "battlefield", ALEX))
    scene.then(lambda table: table.act(ALEX, p.Activate(source=id)))
    scene.then(Rehearsal.resolve)
