"""What may have to be so in a position before an ability can do all that it says."""

import re
from collections.abc import Callable

from mtgconform.protocol import Chosen, Zone

from ..model.tree import parts_of
from ..wordings.casting.mana_terms import ManaSpent
from . import crowds
from .props import ALEX, BIANCA, Extra
from .scene import ITSELF, Scene
from .stage import THE_CARD, NoSceneError
from .understanding import written


def _count(scene: Scene) -> int:
    return max(0, scene.role.threshold + scene.setting.spare)


def _kinds(scene: Scene) -> list[str]:
    """The one kind of counter that a permanent is given."""
    return [kind for kind in scene.role.kinds_of_counter if kind not in ("energy", "poison")][:1] or ["+1/+1"]


def has_counters(scene: Scene) -> None:
    scene.give_counters(dict.fromkeys(_kinds(scene), _count(scene)))


def has_life(scene: Scene) -> None:
    for player in (ALEX, BIANCA):
        scene.stage.change_player(player, life=max(1, _count(scene)))


def leads_in_life(scene: Scene) -> None:
    scene.stage.change_player(ALEX, life=20 + max(_count(scene), 10))


def trails(scene: Scene) -> None:
    scene.stage.change_player(ALEX, life=9)
    for _ in range(3):
        scene.stage.another(BIANCA, "battlefield")
        scene.stage.another(BIANCA, "hand")
    scene.stage.lands(BIANCA, "{8}")


def has_player_counters(scene: Scene) -> None:
    scene.stage.change_player(ALEX, counters={"energy": 8, "experience": 2})


def is_poisoned(scene: Scene) -> None:
    scene.stage.change_player(BIANCA, poison=min(_count(scene), 8))


def assorted(zone: Zone) -> Callable[[Scene], None]:
    def arrange(scene: Scene) -> None:
        kinds = list(
            {one.types: one for one in reversed(scene.props.cards.values()) if one.layout != "token"}.values()
        )[::-1]
        kinds = [one for one in kinds if zone != "battlefield" or not {"Instant", "Sorcery"} & set(one.types)]
        for owner, count in ((ALEX, max(_count(scene), 4)), (BIANCA, 3)):
            for facts in (kinds * 3)[: min(count, 10)]:
                scene.stage.add(Extra(facts, zone, owner))

    return arrange


def has_many_lands(scene: Scene) -> None:
    scene.stage.lands(ALEX, "{W}{U}{B}{R}{G}{5}")


def has_big_creatures(scene: Scene) -> None:
    scene.stage.strongest(ALEX, 3)


def has_chosen(scene: Scene) -> None:
    facts = scene.stage.facts_of(scene.stage.creature(ALEX))
    scene.place()
    if scene.is_cast:  # the choice is made in play
        return
    text, chosen = scene.role.facts.text, Chosen(name=facts.name)
    if "choose a color" in text:
        chosen = Chosen(color=next(iter(facts.colors), "green"))
    elif "choose a creature type" in text:
        chosen = Chosen(type=next(iter(facts.subtypes), "Elf"))
    elif re.search("choose (a player|an opponent)", text):
        chosen = Chosen(player=BIANCA)
    if scene.stage.cards[THE_CARD].zone != "battlefield":
        raise NoSceneError
    scene.stage.change(THE_CARD, chosen=chosen)


def is_tapped(scene: Scene) -> None:
    id = scene.find(ITSELF)
    if scene.stage.cards[id].zone != "battlefield":
        raise NoSceneError
    scene.stage.change(id, tapped=True)


def is_nearly_defeated(scene: Scene) -> None:
    scene.give_counters({"defense": 1})


def others_have_counters(scene: Scene) -> None:
    for owner in (ALEX, BIANCA):
        id = scene.stage.another(owner, "battlefield")
        scene.stage.change(id, counters={kind: 1 if kind.startswith("-") else 3 for kind in _kinds(scene)})
        scene.telling.insert(0, id)


def others_are_tapped(scene: Scene) -> None:
    scene.all_tapped = True
    for facts in scene.props.vanilla[-1:] if "Tap an untapped" in scene.role.part.text else ():
        scene.stage.put(facts, "battlefield", ALEX)  # no extra, so it can pay


def bears_something(scene: Scene) -> None:
    for text in ("^Enchant creature", "^Equipped creature"):
        if facts := scene.props.saying(text):
            host = scene.find(ITSELF) if "Creature" in scene.role.shown.types else scene.stage.creature(ALEX)
            scene.stage.put(facts, "battlefield", ALEX, attached_to=host)


def the_opponent_has_them(scene: Scene) -> None:
    for wanted in crowds.wanted_by(scene.props, scene.role.tree):
        fits = scene.props.fitting(wanted.description) & scene.props.in_zone[wanted.zones[0]]
        theirs = fits & scene.props.owned[BIANCA]
        for _ in range(wanted.number + scene.setting.spare if wanted.is_tested and theirs else 0):
            scene.stage.add(scene.stage.choose(theirs))


def is_bigger(scene: Scene) -> None:
    scene.give_counters({"+1/+1": max(_count(scene), 3)})


def has_a_commander(scene: Scene) -> None:
    stage, legends = scene.stage, [one for one in scene.props.vanilla if "Legendary" in one.supertypes]
    if not legends:
        raise NoSceneError
    stage.rules["variant"] = "commander"
    for owner, facts in ((BIANCA, legends[-1]), (ALEX, legends[0])):
        extra = Extra(facts, "battlefield", owner)
        scene.commander = id = dict(stage.extras).get(extra) or stage.add(extra)
        stage.change(id, commander=True, casts=2)
        scene.telling.insert(0, id)


def in_a_game_with(**rules: str) -> Callable[[Scene], None]:
    return lambda scene: scene.stage.rules.update(rules)


def has_a_party(scene: Scene) -> None:
    for kind in ("Cleric", "Rogue", "Warrior", "Wizard")[: 4 + min(scene.setting.spare, 0)]:
        for facts in [one for one in scene.props.vanilla if kind in one.subtypes][:1]:
            scene.stage.add(Extra(facts, "battlefield", ALEX))


def others_have_triggers(scene: Scene) -> None:
    for owner in (ALEX, BIANCA) if "you control" not in scene.role.part.text else (ALEX,):
        scene.stage.saying("^Whenever another creature enters", owner)


def others_have_its_keywords(scene: Scene) -> None:
    """Those that it takes away, or that it has no regard for."""
    text = scene.role.part.text.lower()
    for facts in [one for one in scene.props.cards.values() if one.power and one.text]:
        for owner in (ALEX, BIANCA) if facts.text.lower() in text else ():
            scene.telling.insert(0, scene.stage.add(Extra(facts, "battlefield", owner)))


def pays_with_that_mana(scene: Scene) -> None:
    for spent in parts_of(scene.role.tree, ManaSpent)[:1]:
        scene.stage.generic = "S" if "Snow" in written(spent) else min(spent.types)


def has_no_library(scene: Scene) -> None:
    scene.stage.library_size = 0
    for _, id in [one for one in scene.stage.extras if one[0].zone == "library"]:
        scene.stage.change(id, zone="exile")


def the_opponent_is_low(scene: Scene) -> None:
    scene.stage.change_player(ALEX, life=40)
    scene.stage.change_player(BIANCA, life=5)


def is_nearly_dead(scene: Scene) -> None:
    scene.stage.change_player(ALEX, life=1)


def has_kin(scene: Scene) -> None:
    for zone in ("hand", "battlefield", "library"):
        scene.stage.put_on_top(scene.stage.saying("^Changeling", ALEX, zone))


def has_twins(scene: Scene) -> None:
    """Other cards with its name."""
    facts = scene.role.facts
    can_stand = "Creature" in facts.types and "Legendary" not in facts.supertypes
    zones: tuple[Zone, ...] = ("library", "graveyard", "graveyard", "battlefield")
    for zone in zones if can_stand else zones[:-1]:
        scene.telling.append(scene.stage.put(facts, zone, ALEX))
    scene.stage.put(facts, "graveyard", BIANCA)
