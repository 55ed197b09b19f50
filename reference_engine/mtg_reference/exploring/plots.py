"""The things that can be made to happen round a card, for its triggers and static abilities to answer."""

import re

from mtgconform import protocol as p

from ..model.abilities import Activated
from . import activations, aiming, using
from .aiming import Habits
from .props import ALEX, BIANCA, Extra
from .rehearsal import Rehearsal
from .scene import ITSELF, Focus, Plot, Scene
from .stage import THE_CARD, NoSceneError, other_than

DESTROY, BURN = r"^Destroy target creature\.", r"deals 2 damage to any target"


def tool(scene: Scene, text: str, by: str, at: str | None = None, *, resolve: bool = True) -> None:
    """The player uses the plain card that says this."""
    facts = scene.props.saying(text)
    if facts is None:
        raise NoSceneError
    is_spell = bool({"Instant", "Sorcery"} & set(facts.types))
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
    is_creature = "Creature" in scene.stage.facts[scene.stage.cards[id].name].types
    tool(scene, DESTROY if is_creature else r"^Destroy target permanent\.", ALEX, id)


def is_destroyed_itself(scene: Scene, focus: Focus) -> None:
    scene.place()
    dies(scene, THE_CARD)


def is_sacrificed(scene: Scene, focus: Focus) -> None:
    if isinstance(focus, Extra) and "Sacrifice this" in focus.facts.text:
        using.use_extra(scene, scene.find(focus))
        return
    is_land = isinstance(focus, Extra) and "Land" in focus.facts.types
    done_to("^Sacrifice a land" if is_land else "^Sacrifice a creature")(scene, focus)


def is_discarded(scene: Scene, focus: Focus) -> None:
    id = scene.find(focus, "hand")
    owner = scene.stage.cards[id].owner
    tool(scene, "discards two cards", ALEX, owner)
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
    if "Land" not in scene.stage.facts[scene.stage.cards[id].name].types and id != THE_CARD:
        (id,) = scene.stage.lands(owner, "{G}")
    scene.then(lambda table: table.act(owner, p.TapForMana(source=id)))
    scene.then(Rehearsal.resolve)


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


def plays_what_was_exiled(scene: Scene, focus: Focus) -> None:
    scene.stage.lands(ALEX, "{W}{W}{U}{B}{R}{R}{G}")

    def move(table: Rehearsal) -> None:
        for card in table.game.zones["exile"][:1]:
            cast = aiming.cast_of(Habits(), table.game, ALEX, card).action
            table.act(ALEX, p.Play(card=card.id) if "Land" in card.now.types else cast)

    scene.then(move)
    scene.then(Rehearsal.resolve)


def plays_lands(scene: Scene, focus: Focus) -> None:
    land = scene.props.land_for("G")
    if land is None:
        raise NoSceneError
    for _ in range(4):
        using.use_extra(scene, scene.find(Extra(land, "hand", scene.owner_of(focus)), "hand"))


def upkeep_comes(scene: Scene, focus: Focus) -> None:
    scene.place()
    player = scene.owner_of(focus)
    if not scene.moves:
        scene.in_turn_of(other_than(player), "end")
    scene.then(lambda table: table.advance(player, "main-1"))
    scene.then(Rehearsal.resolve)
    scene.turn = player


def untaps(scene: Scene, focus: Focus) -> None:
    id = scene.find(focus)
    if scene.stage.cards[id].zone == "battlefield":
        scene.stage.change(id, tapped=True)
    upkeep_comes(scene, id)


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


def player_is_burnt(scene: Scene, focus: Focus) -> None:
    scene.place()
    player = scene.owner_of(focus)
    tool(scene, BURN, other_than(player), player)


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
