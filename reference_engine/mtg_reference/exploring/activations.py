"""Plots in which an ability of the card, or one that it grants, is activated."""

import re

from ..model.abilities import Activated
from ..model.tree import walk
from . import aiming, crowds, using
from .props import ALEX, BIANCA, SOME_X, Extra
from .rehearsal import Rehearsal
from .scene import Focus, Scene
from .stage import THE_CARD, NoSceneError
from .understanding import written

_MOST_LOTS = 5


def activate_it(scene: Scene, focus: Focus) -> None:
    ability = scene.role.part
    assert isinstance(ability, Activated)
    if scene.role.kinds_of_counter and ability.price.others and not ability.word:
        paid = [
            kind
            for kind in scene.role.kinds_of_counter
            if re.search(f"Remove .*{re.escape(kind)} counter", ability.text.partition(":")[0])
        ]
        scene.give_counters(dict.fromkeys(paid, max([2, *crowds.numbers_in(ability.price)]) + 1))
    if "{E}" in ability.text:
        scene.stage.change_player(ALEX, counters={"energy": 10})
    scene.place()
    if "{Q}" in ability.text:
        scene.stage.change(THE_CARD, tapped=True)
    using.give_it_a_spell(scene, focus, scene.role.tree)
    use_ability(scene, ability)
    scene.spare_lands(ability.body, ALEX, BIANCA)


def use_ability(scene: Scene, ability: Activated) -> None:
    """Whichever object then has it: the card itself, or one that it has given the ability to."""
    lands = scene.stage.lands(ALEX, ability.price.mana, scene.setting.x)
    if ability != scene.role.part:
        scene.gather(ability)
    if "_TapForPower" in written(ability.price):
        scene.telling[:0] = _crew(scene, ability)
    if scene.setting.probes and ability.only_while:
        scene.stage.lands(ALEX, ability.price.mana, SOME_X)

    def move(table: Rehearsal) -> None:
        game = table.game
        holders = [
            (obj, one)
            for obj in game.objects()
            if obj.owner.id == ALEX and obj.zone in ability.zones
            for one in obj.now.having(Activated)
            if one.text == ability.text
        ]
        if not holders:
            raise NoSceneError
        source, its = next((pair for pair in holders if pair[1] == ability), holders[0])
        if its.is_mana:
            tapping, lots = aiming.tapping_of(scene.habits, game, source, its)
            table.choices = max(table.choices, min(lots, _MOST_LOTS))
            if table.act(ALEX, tapping):
                table.tapped_for_mana.append(ability)
            return
        aimed = aiming.activation_of(scene.habits, game, source, its)
        if (
            using.attempt_in_turn(scene, table, aimed, [] if its.cost_change else lands)
            and scene.setting.probes
        ):
            table.resolve()
            if its.only_while and source.present and not table.is_over:  # it may be only once a turn
                table.act(
                    ALEX,
                    aiming.activation_of(
                        scene.habits, table.game, table.game.named_object(source.id), its
                    ).action,
                )

    scene.then(move)
    scene.then(Rehearsal.resolve)


def _crew(scene: Scene, ability: Activated) -> list[str]:
    """Creatures with just the power that it asks for."""
    power = max(crowds.numbers_in(ability.price), default=1) + scene.setting.spare * (
        ability == scene.role.part
    )
    crew = []
    while able := [one for one in scene.props.vanilla if 0 < int(one.power or 0) <= power]:
        facts = max(able, key=lambda one: int(one.power or 0))
        crew.append(scene.stage.add(Extra(facts, "battlefield", ALEX)))
        power -= int(facts.power or 0)
    return crew


def use_its_other_abilities(scene: Scene) -> None:
    """In order, as for the levels of a Class."""
    scene.place()
    others = [
        one for one in scene.role.shown.having(Activated) if "battlefield" in one.zones and not one.is_mana
    ]
    earlier = others[: others.index(scene.role.part)] if scene.role.part in others else others
    for ability in earlier or [one for one in others if one != scene.role.part]:
        use_ability(scene, ability)


def use_what_it_grants(scene: Scene, focus: Focus) -> None:
    granted = [
        one for one in walk(scene.role.tree) if isinstance(one, Activated) and one is not scene.role.tree
    ]
    if not granted:
        raise NoSceneError
    scene.place()
    use_ability(scene, granted[0])


def is_used_at_once(scene: Scene, focus: Focus) -> None:
    """An ability with {T}, in the turn in which the card came."""
    tapping = [one for one in scene.role.shown.having(Activated) if "{T}" in one.text]
    if not tapping:
        raise NoSceneError
    scene.place()
    scene.stage.change(THE_CARD, summoning_sick=True)
    use_ability(scene, tapping[0])


def is_transformed(scene: Scene, focus: Focus) -> None:
    """To the face that has the part, by an ability of its other face."""
    role = scene.role
    other = role.card.faces[not role.face].having(Activated) if role.card.layout == "transform" else ()
    turning = [one for one in other if "transform" in one.text.lower()]
    if not turning:
        raise NoSceneError
    scene.place()
    scene.stage.change(THE_CARD, transformed=not role.face)
    use_ability(scene, turning[0])
