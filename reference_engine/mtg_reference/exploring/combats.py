"""Plots in which creatures attack and block."""

import re
from collections.abc import Sequence

from mtgconform.protocol import CardFacts, Question

from ..model.abilities import Activated, Keyword
from ..model.tree import walk
from ..wordings.filters import PERMANENT
from ..wordings.history import Times
from ..wordings.when import Moves
from . import activations, using
from .props import ALEX, Extra
from .rehearsal import Declared, Rehearsal
from .scene import ITSELF, Focus, Plot, Scene
from .stage import THE_CARD, NoSceneError, other_than


def fighter(scene: Scene, focus: Focus) -> str:
    """If the card itself is no creature, one of its abilities may make it one."""
    id, shown = scene.find(focus), scene.role.shown
    if id == THE_CARD and "Creature" not in shown.types and not scene.is_animated:
        animating = [one for one in shown.having(Activated) if one.word == "crew" or "becomes" in one.text]
        if not animating:
            return scene.stage.creature(ALEX)
        activations.use_ability(scene, animating[0])
    elif id != THE_CARD and "Creature" not in scene.stage.facts_of(id).types:
        raise NoSceneError
    return id


def begin_fight(scene: Scene, attackers: Sequence[str], blocks: Declared | None = None) -> None:
    """With `blocks`, play goes on until blockers have been declared."""
    by = scene.stage.cards[attackers[0]].owner
    defender = other_than(by)
    scene.in_turn_of(by)
    if scene.has_fought and scene.setting.improvised:
        raise NoSceneError
    scene.has_fought = True

    def attack(table: Rehearsal) -> None:
        able = attackers
        if len(attackers) > 1 and table.is_asked("attackers") and isinstance(table.pending, Question):
            # Some of a company may have crewed a Vehicle, and tokens may have joined it.
            offered = [one.id for one in table.pending.options]
            able = [id for id in offered if id in attackers[1:] or id not in scene.stage.cards]
            able.insert(0, attackers[0])
        table.declare("attack", by, [(id, defender) for id in able])

    def block(table: Rehearsal) -> None:
        if table.game.combat.attacking:
            table.resolve()
            table.declare("block", defender, blocks or ())

    scene.then(attack)
    if blocks is not None:
        scene.then(block)


def fight(scene: Scene, attackers: Sequence[str], blocks: Declared | None = None) -> None:
    begin_fight(scene, attackers, blocks)
    by = scene.turn
    scene.then(lambda table: table.resolve() if table.is_calm else None)
    scene.then(lambda table: table.advance(by, "main-2"))
    scene.then(Rehearsal.resolve)


def foes(scene: Scene, id: str, like: str) -> list[str]:
    """For the other player: a `big` creature, a `small` one or one with that text.

    If it is to block the card itself, it is one that the card's other abilities allow, or two for menace.
    """
    stage, role = scene.stage, scene.role
    owner = other_than(stage.cards[id].owner)
    if like not in ("big", "small"):
        return [stage.saying(like, owner)]
    keywords = role.shown.having(Keyword) if id == THE_CARD else ()
    others = " ".join(one.text.lower() for one in keywords if role.part not in one.working())
    able = [one for one in scene.props.cards.values() if one.power and _gets_past(one, others)]
    if not able:
        raise NoSceneError
    if like == "small":
        facts = min(able, key=lambda one: (int(one.toughness or 0), abs(int(one.power or 0) - 1)))
    else:
        facts = max(able, key=lambda one: int(one.toughness or 0))
    ids = [stage.add(Extra(facts, "battlefield", owner)) for _ in range(1 + ("menace" in others))]
    lacking = (role.shown.power or 0) + 1 - int(facts.toughness or 0)
    if role.part.text == "Deathtouch" and lacking > 0:  # so that it would survive the damage alone
        stage.change(ids[0], counters={"+1/+1": lacking})
    return ids


def _gets_past(blocker: CardFacts, keywords: str) -> bool:
    if any(f"from {color}" in keywords for color in blocker.colors):
        return False
    if re.search("fear|intimidate", keywords) and "Artifact" not in blocker.types:
        return False
    if "flying" in keywords:
        return blocker.text in ("Flying", "Reach")
    return blocker.text == ("Shadow" if "shadow" in keywords else "")


def attacks(scene: Scene, focus: Focus) -> None:
    fight(scene, [fighter(scene, focus)])


def attacks_in_company(scene: Scene, focus: Focus) -> None:
    id = fighter(scene, focus)
    owner = scene.stage.cards[id].owner
    company = [
        *scene.stage.creatures(owner)[:3],
        scene.stage.another(owner, "battlefield"),
        *(
            scene.stage.add(Extra(one, "battlefield", owner))
            for one in sorted(scene.props.vanilla, key=lambda one: int(one.power or 0))[:1]
        ),
    ]
    itself = [THE_CARD] if owner == ALEX and "Creature" in scene.role.shown.types else []
    fight(scene, list(dict.fromkeys([id, *itself, *company])))


def attacks_at_once(scene: Scene, focus: Focus) -> None:
    """In the turn in which it came. A position does not say whether it entered or only changed hands."""
    looked_back_at = [one.event for one in walk(scene.role.shown.abilities) if isinstance(one, Times)]
    if any(isinstance(one, Moves) and one.destination == PERMANENT for one in looked_back_at):
        raise NoSceneError
    id = fighter(scene, focus)
    scene.stage.change(id, summoning_sick=True)
    fight(scene, [id])


def is_cast_and_attacks(scene: Scene, focus: Focus) -> None:
    using.cast_it(scene)
    fight(scene, [THE_CARD])


def holds_back(scene: Scene, focus: Focus) -> None:
    owner = scene.stage.cards[fighter(scene, focus)].owner
    scene.in_turn_of(owner)
    scene.then(lambda table: table.declare("attack", owner, ()))
    scene.then(lambda table: table.advance(owner, "main-2"))


def is_blocked_by(*likes: str) -> Plot:
    def plot(scene: Scene, focus: Focus) -> None:
        id = fighter(scene, focus)
        fight(scene, [id], [(foe, id) for like in likes for foe in foes(scene, id, like)])

    return plot


def is_left_unblocked(scene: Scene, focus: Focus) -> None:
    id = fighter(scene, focus)
    foes(scene, id, "big")
    fight(scene, [id], [])


def blocks(*likes: str) -> Plot:
    def plot(scene: Scene, focus: Focus) -> None:
        id = fighter(scene, focus)
        others = [foes(scene, id, like)[0] for like in likes]
        fight(scene, others, [(id, foe) for foe in others])

    return plot


def blocks_in_company(scene: Scene, focus: Focus) -> None:
    id = fighter(scene, focus)
    owner = scene.stage.cards[id].owner
    foe, friend = scene.stage.another(other_than(owner), "battlefield"), scene.stage.creature(owner)
    fight(scene, [foe], [(id, foe), (friend, foe)])


def _opposing(scene: Scene, focus: Focus) -> tuple[str, str]:
    """The card itself, and the focus on the other side of the table."""
    own = fighter(scene, ITSELF)
    if not isinstance(focus, Extra):
        raise NoSceneError
    return own, fighter(scene, focus._replace(owner=other_than(scene.stage.cards[own].owner)))


def blocks_it(scene: Scene, focus: Focus) -> None:
    own, other = _opposing(scene, focus)
    fight(scene, [own], [(other, own)])


def is_blocked_by_it(scene: Scene, focus: Focus) -> None:
    own, other = _opposing(scene, focus)
    fight(scene, [other], [(own, other)])
