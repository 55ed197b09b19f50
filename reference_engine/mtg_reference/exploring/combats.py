"""Plots in which creatures attack and block."""

from collections.abc import Sequence

from ..model.abilities import Activated
from ..model.tree import walk
from ..wordings.filters import PERMANENT
from ..wordings.history import Times
from ..wordings.when import Moves
from . import activations
from .props import ALEX, Extra
from .rehearsal import Declared, Rehearsal
from .scene import ITSELF, Focus, Plot, Scene
from .stage import THE_CARD, NoSceneError, other_than


def fighter(scene: Scene, focus: Focus) -> str:
    """If the card itself is no creature, one of its abilities may make it one."""
    id, shown = scene.find(focus), scene.role.shown
    if id == THE_CARD and "Creature" not in shown.types:
        animating = [one for one in shown.having(Activated) if one.word == "crew" or "becomes" in one.text]
        if not animating:
            return scene.stage.creature(ALEX)
        activations.use_ability(scene, animating[0])
    elif id != THE_CARD and "Creature" not in scene.stage.facts[scene.stage.cards[id].name].types:
        raise NoSceneError
    return id


def begin_fight(scene: Scene, attackers: Sequence[str], blocks: Declared | None = None) -> None:
    """With `blocks`, play goes on until blockers have been declared."""
    by = scene.stage.cards[attackers[0]].owner
    defender = other_than(by)
    scene.in_turn_of(by)
    scene.then(lambda table: table.declare("attack", by, [(id, defender) for id in attackers]))

    def block(table: Rehearsal) -> None:
        if table.game.combat.attacking:
            table.resolve()
            table.declare("block", defender, blocks or ())

    if blocks is not None:
        scene.then(block)


def fight(scene: Scene, attackers: Sequence[str], blocks: Declared | None = None) -> None:
    begin_fight(scene, attackers, blocks)
    by = scene.turn
    scene.then(lambda table: table.resolve() if table.is_calm else None)
    scene.then(lambda table: table.advance(by, "main-2"))
    scene.then(Rehearsal.resolve)


def _foe(scene: Scene, id: str, like: str) -> str:
    """A creature for the other player: `big`, `small`, or one with that text."""
    owner, props = other_than(scene.stage.cards[id].owner), scene.props
    if like == "big":
        return scene.stage.another(owner, "battlefield")
    small = (one for one in props.cards.values() if (one.power, one.toughness, one.text) == ("1", "1", ""))
    if facts := next(small, None) if like == "small" else props.saying(like):
        return scene.stage.add(Extra(facts, "battlefield", owner))
    raise NoSceneError


def attacks(scene: Scene, focus: Focus) -> None:
    fight(scene, [fighter(scene, focus)])


def attacks_in_company(scene: Scene, focus: Focus) -> None:
    id = fighter(scene, focus)
    owner = scene.stage.cards[id].owner
    company = [
        *scene.stage.creatures(owner)[:3],
        *(scene.stage.another(owner, "battlefield") for _ in range(2)),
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


def holds_back(scene: Scene, focus: Focus) -> None:
    owner = scene.stage.cards[fighter(scene, focus)].owner
    scene.in_turn_of(owner)
    scene.then(lambda table: table.declare("attack", owner, ()))
    scene.then(lambda table: table.advance(owner, "main-2"))


def is_blocked_by(*likes: str) -> Plot:
    def plot(scene: Scene, focus: Focus) -> None:
        id = fighter(scene, focus)
        fight(scene, [id], [(_foe(scene, id, like), id) for like in likes])

    return plot


def is_left_unblocked(scene: Scene, focus: Focus) -> None:
    id = fighter(scene, focus)
    _foe(scene, id, "big")
    fight(scene, [id], [])


def blocks(*likes: str) -> Plot:
    def plot(scene: Scene, focus: Focus) -> None:
        id = fighter(scene, focus)
        foes = [_foe(scene, id, like) for like in likes]
        fight(scene, foes, [(id, foe) for foe in foes])

    return plot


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
