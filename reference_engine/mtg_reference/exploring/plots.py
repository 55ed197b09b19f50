"""The things that can be made to happen round a card, for its triggers and static abilities to answer."""

import re

from mtgconform import protocol as p

from ..model.abilities import Activated
from . import activations, using
from .props import ALEX, BIANCA, Extra
from .rehearsal import Rehearsal
from .scene import ITSELF, Focus, Plot, Scene
from .stage import THE_CARD, NoSceneError, other_than

DESTROY, BURN = r"^Destroy target creature\.", r"deals 2 damage to any target"
DRAW, PING = r"^Draw a card\.", "deals 1 damage to any target"


def tool(scene: Scene, text: str, by: str, at: str | None = None, *, resolve: bool = True) -> None:
    """The player uses the plain card that says this."""
    facts = scene.props.saying(text)
    if facts is None:
        raise NoSceneError
    is_spell = not {"Instant", "Sorcery", "Aura"}.isdisjoint((*facts.types, *facts.subtypes))
    id = scene.stage.add(Extra(facts, "hand" if is_spell else "battlefield", by))
    using.use_extra(scene, id, at, resolve=resolve)


def done_to(text: str, zone: p.Zone = "battlefield", *, by_opponent: bool = False) -> Plot:
    def plot(scene: Scene, focus: Focus) -> None:
        id = scene.find(focus, zone)
        owner = scene.stage.cards[id].owner
        tool(scene, text, other_than(owner) if by_opponent else owner, id)

    return plot


def done_by(text: str, times: int = 1, *, at_themselves: bool = False) -> Plot:
    """By the focus's owner."""

    def plot(scene: Scene, focus: Focus) -> None:
        scene.place()
        owner = scene.owner_of(focus)
        for _ in range(times):
            tool(scene, text, owner, owner if at_themselves else None)

    return plot


def stands(scene: Scene, focus: Focus) -> None:
    if focus != ITSELF:
        raise NoSceneError
    scene.place()


def arrives(scene: Scene, focus: Focus) -> None:
    if focus == ITSELF:
        using.cast_it(scene)
    else:
        using.use_extra(scene, scene.find(focus, "hand"))
        scene.stage.lands(scene.owner_of(focus), "{3}" if "CostChange" in scene.role.gist else "")


def arrives_in_upkeep(scene: Scene, focus: Focus) -> None:
    arrives(scene, focus)
    scene.stage.step = "upkeep"


def arrives_twice(scene: Scene, focus: Focus) -> None:
    if not isinstance(focus, Extra):
        raise NoSceneError
    for _ in range(3):
        arrives(scene, focus)


def is_countered(scene: Scene, focus: Focus) -> None:
    arrives(scene, focus)
    scene.moves.pop()
    id = (
        THE_CARD
        if focus == ITSELF
        else next(id for one, id in reversed(scene.stage.extras) if one.zone == "hand")
    )
    tool(scene, r"^Counter target spell\.", other_than(scene.stage.cards[id].owner), id)


def dies(scene: Scene, focus: Focus) -> None:
    id = scene.find(focus)
    is_creature = "Creature" in scene.stage.facts_of(id).types
    tool(scene, DESTROY if is_creature else r"^Destroy target permanent\.", ALEX, id)


def is_destroyed_itself(scene: Scene, focus: Focus) -> None:
    scene.place()
    dies(scene, THE_CARD)


def haunts(scene: Scene, focus: Focus) -> None:
    """And then the creature that it haunts dies."""
    haunted = scene.stage.saying("^Defender$", BIANCA)
    scene.stage.creature(ALEX)
    (is_destroyed_itself if scene.role.is_permanent else using.cast_it)(scene, focus)
    scene.telling.insert(0, haunted)
    dies(scene, haunted)


def loses_what_it_needs(scene: Scene, focus: Focus) -> None:
    scene.place()
    for id in scene.needed:
        dies(scene, id)


def a_land_arrives_tapped(scene: Scene, focus: Focus) -> None:
    scene.place()
    using.use_extra(scene, scene.stage.saying("^This land enters tapped", scene.owner_of(focus), "hand"))


def is_sacrificed(scene: Scene, focus: Focus) -> None:
    if isinstance(focus, Extra) and "Sacrifice this" in focus.facts.text:
        using.use_extra(scene, scene.find(focus))
        return
    if (
        isinstance(focus, Extra)
        and focus.facts.types == ("Artifact",)
        and (food := scene.props.saying("Sacrifice this"))
    ):
        is_sacrificed(scene, focus._replace(facts=food, state="token"))
        return
    is_land = isinstance(focus, Extra) and "Land" in focus.facts.types
    done_to("^Sacrifice a land" if is_land else "^Sacrifice a creature")(scene, focus)


def is_discarded(scene: Scene, focus: Focus) -> None:
    id = scene.find(focus, "hand")
    owner = scene.stage.cards[id].owner
    tool(scene, "discards two cards", other_than(owner) if "causes" in scene.role.gist else ALEX, owner)
    scene.telling.insert(0, id)
    using.prepare_for_its_spell(scene)


def is_drawn(scene: Scene, focus: Focus) -> None:
    scene.find(focus, "library")
    scene.in_turn_of(BIANCA, "end")
    using.prepare_for_its_spell(scene)
    scene.then(lambda table: table.advance(ALEX, "main-1"))


def is_cycled(scene: Scene, focus: Focus) -> None:
    if isinstance(focus, Extra) and (cycler := scene.props.saying("^Cycling")):
        id = scene.find(focus._replace(facts=cycler), "hand")
        scene.stage.lands(focus.owner, "{2}")
        scene.then(lambda table: table.act(focus.owner, p.Activate(source=id)))
        scene.then(Rehearsal.resolve)
        return
    cycling = [one for one in scene.role.shown.having(Activated) if "hand" in one.zones]
    if not cycling:
        raise NoSceneError
    activations.use_ability(scene, cycling[0])


def is_tapped_for_mana(scene: Scene, focus: Focus) -> None:
    id = scene.find(focus)
    owner = scene.stage.cards[id].owner
    if "Land" not in scene.stage.facts_of(id).types and id != THE_CARD:
        (id,) = scene.stage.lands(owner, "{G}")
    scene.then(lambda table: table.act(owner, p.TapForMana(source=id)))
    scene.then(Rehearsal.resolve)


def casts_out_of_turn(scene: Scene, focus: Focus) -> None:
    scene.in_turn_of(other_than(scene.owner_of(focus)))
    done_by(DRAW)(scene, focus)


def is_spliced(scene: Scene, focus: Focus) -> None:
    using.prepare_for_its_spell(scene)
    done_by(DRAW)(scene, focus)


is_burnt = done_to(BURN, by_opponent=True)


def player_is_burnt(scene: Scene, focus: Focus) -> None:
    scene.place()
    player = scene.owner_of(focus)
    tool(scene, BURN, other_than(player), player)


def burns_the_opponent(scene: Scene, focus: Focus) -> None:
    scene.place()
    player = scene.owner_of(focus)
    tool(scene, BURN, player, other_than(player))


def is_aimed_at_by(scene: Scene, focus: Focus) -> None:
    """The card itself is the target of an opponent's spell that is like the focus."""
    id = scene.find(ITSELF)
    colors = focus.facts.colors if isinstance(focus, Extra) else ()
    spells = (one for one in scene.props.cards.values() if "Instant" in one.types and one.colors == colors)
    aimed = next(
        (
            one
            for one in spells
            if re.search("target (creature|nonland|permanent)|any target", one.text, re.I)
        ),
        None,
    )
    if aimed is None:
        raise NoSceneError
    tool(scene, re.escape(aimed.text), other_than(scene.stage.cards[id].owner), id)


def uses_its_abilities(scene: Scene, focus: Focus) -> None:
    if focus != ITSELF:
        raise NoSceneError
    activations.use_its_other_abilities(scene)
