"""Circumstances that put more on the table than the usual search needs."""

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from mtgconform.protocol import CardFacts, Chosen, TapForMana, Zone

from ...model.abilities import Keyword
from ...model.characteristics import COLOR_OF
from ...model.tree import parts_of
from ...wordings.conditions import Fits
from ...wordings.filters import All
from .. import crowds, earlier, plots, using
from ..props import ALEX, BIANCA, Extra, mana_value
from ..scene import ITSELF, Scene
from ..stage import THE_CARD, NoSceneError
from ..understanding import written
from .attempts import PLENTY
from .deeds import Deed
from .stand_ins import made_up

_MOST_ALIKE = 20
_Arrange = Callable[[Scene], None]


def all_its_text_is_met(scene: Scene) -> None:
    """Another ability may stand in the way, as "can't attack unless ..." does."""
    for ability in (one for whole in scene.role.shown.abilities for one in whole.working()):
        if not isinstance(ability, Keyword):
            scene.gather(ability)


def many_fit(owner: str, *, whole_card: bool = False) -> _Arrange:
    """As many as the greatest number in the text, for each description."""

    def arrange(scene: Scene) -> None:
        props, role = scene.props, scene.role
        for tree in role.shown.abilities if whole_card else (role.tree,):
            count = min(max([2, *crowds.numbers_in(tree)]), _MOST_ALIKE)
            for wanted in crowds.described_in(tree):
                fits = props.fitting(wanted.description) & props.in_zone[wanted.zones[0]] & props.owned[owner]
                if fits and wanted.zones[0] != "stack":
                    for _ in range(count - len(scene.stage.ids(fits))):
                        scene.stage.add(scene.stage.choose(fits))

    return arrange


def has_many(zone: Zone, owner: str) -> _Arrange:
    def arrange(scene: Scene) -> None:
        most = max([4, *crowds.numbers_in(scene.role.shown.abilities)])
        for _ in range(min(most + 1, _MOST_ALIKE // 2 + 1)):
            scene.stage.another(owner, zone)

    return arrange


def has_every_type(zone: Zone) -> _Arrange:
    def arrange(scene: Scene) -> None:
        for kind in ("Instant", "Sorcery", "Artifact", "Enchantment", "Land", "Creature"):
            for facts in [one for one in scene.props.cards.values() if one.types == (kind,)][:1]:
                for owner in (ALEX, BIANCA):
                    scene.stage.put_on_top(scene.stage.add(Extra(facts, zone, owner)))

    return arrange


def has_mana_to_spare(scene: Scene) -> None:
    for owner in (ALEX, BIANCA):
        scene.stage.lands(owner, PLENTY)


def has_devotion(scene: Scene) -> None:
    symbols, colors = "".join(f"{{{letter}}}" for letter in COLOR_OF) * 4, tuple(COLOR_OF.values())
    idol = made_up(CardFacts(name="Made-up", mana_cost=symbols, colors=colors, types=("Enchantment",)))
    for _ in range(2):
        scene.stage.add(Extra(idol, "battlefield", ALEX))


def can_pay_anything(scene: Scene) -> None:
    most = max([8, *crowds.numbers_in(scene.role.tree)])
    scene.stage.change_player(ALEX, life=20 + most, counters={"energy": most})


def has_one_card_to_shuffle(scene: Scene) -> None:
    """What a shuffle turns up is then settled."""
    stage = scene.stage
    stage.library_size = 0
    for _, id in [one for one in stage.extras if one[0].zone == "library"]:
        stage.change(id, zone="graveyard")
    for owner in (ALEX, BIANCA):
        stage.add(Extra(min(scene.props.vanilla, key=mana_value), "library", owner))


def has_a_deep_library(scene: Scene) -> None:
    scene.stage.library_size += _MOST_ALIKE


def has_counters(count: Callable[[int], int]) -> _Arrange:
    """`count` is given the greatest number in the part."""

    def arrange(scene: Scene) -> None:
        role = scene.role
        kinds = role.kinds_of_counter or re.findall(r"(\S+) counter", role.facts.text) or ["+1/+1"]
        numbers = re.findall(r"\d+", re.sub(r"(key|slot|named)=\d+", "", written(role.tree)))
        scene.give_counters({kinds[0]: max(1, count(max([1, *map(int, numbers)])))})

    return arrange


def has_a_twin_in_hand(scene: Scene) -> None:
    scene.telling.insert(0, scene.stage.put(scene.role.facts, "hand", ALEX))


def has_many_twins(scene: Scene) -> None:
    for _ in range(min(max([1, *crowds.numbers_in(scene.role.tree)]), _MOST_ALIKE)):
        scene.stage.add(Extra(scene.role.facts, "battlefield", ALEX))


def has_a_sideboard(scene: Scene) -> None:
    for description in parts_of(scene.role.tree, All):
        fits = scene.props.fitting(description)
        for extra in (
            scene.props.members(fits & -fits) if description.places() == frozenset({"sideboard"}) else ()
        ):
            scene.stage.put(extra.facts, "sideboard", ALEX)
    scene.stage.put(scene.props.vanilla[1], "sideboard", ALEX)


def has_mana_from_a_treasure(scene: Scene) -> None:
    id = scene.stage.add(Extra(_found(scene.props.cards.get("Treasure")), "battlefield", ALEX, "token"))
    focus = scene.setting.focus
    cost = (focus.facts if isinstance(focus, Extra) else scene.role.facts).mana_cost or ""
    mana = next((one for one in cost if one in "WUBRG"), "W")
    scene.then(lambda table: table.act(ALEX, TapForMana(source=id, mana=mana)))


def the_host_has_keywords(scene: Scene) -> None:
    scene.place()
    if scene.host is None or scene.stage.cards[THE_CARD].zone != "battlefield":
        raise NoSceneError
    scene.host = scene.stage.saying("^Flying", scene.owner_of(scene.host))
    scene.stage.change(THE_CARD, attached_to=scene.host)


def one_that_fits_is_on_top(scene: Scene) -> None:
    props = scene.props
    for asked in parts_of(scene.role.tree, Fits)[:1]:
        fits = props.fitting(asked.filter) & props.in_zone["library"] & props.owned[ALEX]
        scene.stage.put_on_top(scene.stage.add(scene.stage.choose(fits)))


def has_company(scene: Scene) -> None:
    for owner in (ALEX, BIANCA):
        scene.stage.creature(owner)


def is_animated(scene: Scene) -> None:
    if "Creature" in scene.role.shown.types or not scene.role.is_permanent:
        raise NoSceneError
    scene.is_animated = True
    Deed("Target permanent becomes a 3/3 creature in addition to its other types.", "battlefield")(
        scene, THE_CARD
    )


def is_under_fire(scene: Scene) -> None:
    plots.tool(scene, plots.BURN, BIANCA, scene.find(ITSELF), resolve=False)


def gains_speed_by_another(scene: Scene) -> None:
    """For a card that is not on the battlefield to start the engines itself."""
    scene.stage.add(bystander("Start your engines!", "Enchantment"))
    earlier.is_at_max_speed(scene)


def faces_a_flashback(scene: Scene) -> None:
    using.use_extra(scene, scene.stage.saying("Flashback", BIANCA, "graveyard"), resolve=False)


def is_cursed(scene: Scene) -> None:
    curse = CardFacts(
        name="Made-up", types=("Enchantment",), subtypes=("Aura", "Curse"), text="Enchant player"
    )
    for owner, host in ((BIANCA, ALEX), (ALEX, BIANCA)):
        scene.stage.put(made_up(curse), "battlefield", owner, attached_to=host)


def _found(facts: CardFacts | None) -> CardFacts:
    if facts is None:
        raise NoSceneError
    return facts


def is_in(zone: Zone) -> _Arrange:
    """In exile it is suspended, and in the command zone it is a commander."""

    def arrange(scene: Scene) -> None:
        if scene.is_placed:
            raise NoSceneError
        scene.is_placed, stage = True, scene.stage
        stage.change(THE_CARD, zone=zone, commander=zone == "command")
        if zone == "command":
            stage.rules["variant"] = "commander"
        if zone == "exile" and "suspend" in scene.role.shown.keywords:
            stage.change(THE_CARD, counters={"time": 3})

    return arrange


def has_chosen_the_focus(scene: Scene) -> None:
    focus, text = scene.setting.focus, scene.role.facts.text
    scene.place()
    facts = focus.facts if isinstance(focus, Extra) else scene.stage.facts_of(scene.stage.creature(ALEX))
    if scene.is_cast:  # the choice is made in play
        return
    if re.search("choose a color", text):
        chosen = Chosen(color=next(iter(facts.colors), "red"))
    elif re.search("choose a (basic )?land type", text):
        chosen = Chosen(type=facts.subtypes[0] if "Land" in facts.types and facts.subtypes else "Plains")
    elif re.search("choose a creature type", text):
        chosen = Chosen(type=facts.subtypes[0] if facts.power and facts.subtypes else "Elf")
    elif re.search("choose a (\\w+ )?type", text):
        chosen = Chosen(type=facts.types[0])
    elif re.search("choose (a player|an opponent)", text):
        chosen = Chosen(player=BIANCA)
    elif re.search("choose a.* name", text):
        chosen = Chosen(name=facts.name)
    else:
        raise NoSceneError
    scene.stage.change(THE_CARD, chosen=chosen)


def bystander(text: str, kind: str = "Creature", zone: Zone = "battlefield", **facts: Any) -> Extra:
    size = "2" if kind == "Creature" else None
    cost = None if kind == "Land" else "{2}"
    card = CardFacts(name="Made-up", mana_cost=cost, types=(kind,), power=size, toughness=size, text=text)
    return Extra(made_up(replace(card, **facts)), zone, ALEX)


def stands_by(extra: Extra, zone: Zone = "battlefield") -> _Arrange:
    def arrange(scene: Scene) -> None:
        scene.telling.insert(0, scene.stage.add(extra._replace(zone=zone)))

    return arrange
