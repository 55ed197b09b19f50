"""Combats with more to them than those of the usual plots."""

from mtgconform.protocol import Question

from .. import combats
from ..props import Extra
from ..rehearsal import Rehearsal
from ..scene import ITSELF, Focus, Plot, Scene
from ..stage import NoSceneError, other_than


def is_blocked_in_company(like: str) -> Plot:
    """For a creature that can't attack alone."""

    def plot(scene: Scene, focus: Focus) -> None:
        id = combats.fighter(scene, focus)
        company = [scene.stage.another(scene.owner_of(id), "battlefield") for _ in range(2)]
        combats.fight(scene, [id, *company], [(foe, id) for foe in combats.foes(scene, id, like)])

    return plot


def all_attack(scene: Scene, focus: Focus) -> None:
    """All that can, on the focus's side."""
    by = scene.owner_of(scene.find(focus))
    scene.stage.creature(by)
    scene.in_turn_of(by)

    def attack(table: Rehearsal) -> None:
        if table.is_asked("attackers") and isinstance(table.pending, Question):
            table.declare("attack", by, [(one.id, other_than(by)) for one in table.pending.options])

    scene.then(attack)
    scene.then(lambda table: table.resolve() if table.is_calm else None)
    scene.then(lambda table: table.advance(by, "main-2"))
    scene.then(Rehearsal.resolve)


def is_attacking(scene: Scene, focus: Focus) -> None:
    """Play stops with the attack declared."""
    combats.begin_fight(scene, [combats.fighter(scene, focus)])
    scene.then(Rehearsal.resolve)


def combat_is_ending(scene: Scene, focus: Focus) -> None:
    is_attacking(scene, focus)
    by = scene.turn
    scene.then(lambda table: table.advance(by, "end-combat"))


def is_in_a_block(*, as_attacker: bool, with_the_card: bool) -> Plot:
    """Play stops with the block declared."""

    def plot(scene: Scene, focus: Focus) -> None:
        id = combats.fighter(scene, focus)
        other = combats.fighter(scene, ITSELF) if with_the_card else combats.foes(scene, id, "big")[0]
        if scene.owner_of(id) == scene.owner_of(other):
            raise NoSceneError
        attacker, blocker = (id, other) if as_attacker else (other, id)
        combats.begin_fight(scene, [attacker], [(blocker, attacker)])
        scene.then(Rehearsal.resolve)

    return plot


def does_not_block(scene: Scene, focus: Focus) -> None:
    id = combats.fighter(scene, focus)
    combats.fight(scene, [scene.stage.creature(other_than(scene.owner_of(id)))], [])


def fights_a_prop(text: str, *, as_attacker: bool) -> Plot:
    def plot(scene: Scene, focus: Focus) -> None:
        facts = scene.props.saying(text)
        if facts is None:
            raise NoSceneError
        id = combats.fighter(scene, focus)
        other = scene.stage.add(Extra(facts, "battlefield", other_than(scene.owner_of(id))))
        attacker, blocker = (id, other) if as_attacker else (other, id)
        combats.fight(scene, [attacker], [(blocker, attacker)])

    return plot


def is_blocked_by_anyone(scene: Scene, focus: Focus) -> None:
    """Unlike creatures try to block it in turn, until one may."""
    id = combats.fighter(scene, focus)
    defender = other_than(scene.owner_of(id))
    others = [
        *scene.stage.strongest(defender, 1),
        *(scene.stage.another(defender, "battlefield") for _ in range(2)),
    ]
    combats.begin_fight(scene, [id])
    by = scene.turn
    scene.then(Rehearsal.resolve)
    scene.then(lambda table: any(table.declare("block", defender, [(other, id)]) for other in others))
    scene.then(lambda table: table.advance(by, "main-2"))
    scene.then(Rehearsal.resolve)
