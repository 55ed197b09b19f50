"""What may have to have happened, or to be going on, before an ability can do all that it says."""

from collections.abc import Callable

from msgspec.structs import replace

from mtgconform.protocol import Step

from ..model.abilities import Enchant
from ..model.tree import parts_of
from ..procedures.permissions import WayToCast
from ..wordings.filters import OfType
from ..wordings.history import Times
from . import combats, crowds, plots, using
from .cues import plots_for
from .props import ALEX, BIANCA, Extra
from .role import Role
from .scene import ITSELF, Plot, Scene
from .stage import other_than
from .understanding import written

_MOST_TIMES = 4


def _times(scene: Scene, role: Role) -> int:
    return max(0, min(role.threshold + scene.setting.spare, _MOST_TIMES))


def at_the_time(player: str, step: Step) -> Callable[[Scene], None]:
    return lambda scene: scene.in_turn_of(player, step)


def mid_combat(attacker: str, *, blocked: bool) -> Callable[[Scene], None]:
    def arrange(scene: Scene) -> None:
        stage, role = scene.stage, scene.role
        is_to_be_cast = isinstance(role.part, WayToCast) or (scene.setting.plot, scene.setting.focus) == (
            plots.arrives,
            ITSELF,
        )
        is_there = "battlefield" in role.part.zones and not is_to_be_cast
        takes_part = (
            is_there and "Creature" in role.shown.types and not ("{T}" in role.part.text and attacker == ALEX)
        )
        sides = {owner: stage.creatures(owner)[:3] or [stage.creature(owner)] for owner in (ALEX, BIANCA)}
        if takes_part or scene.role.shown.having(Enchant):
            own = scene.find(ITSELF) if is_there else sides[ALEX][0]
            sides[stage.cards[own].owner].insert(0, own)
        attackers, blockers = (list(dict.fromkeys(sides[one])) for one in (attacker, other_than(attacker)))
        combats.begin_fight(scene, attackers, [(id, attackers[0]) for id in blockers[:2]] if blocked else [])

    return arrange


def after(plot: Plot, owner: str = ALEX) -> Callable[[Scene], None]:
    """That has happened to a plain creature, or its owner has done it."""

    def arrange(scene: Scene) -> None:
        facts = next(iter(scene.props.cards.values()))
        was_placed, scene.is_placed = scene.is_placed, True  # where the card goes is for the plot to say
        for _ in range(_times(scene, scene.role) if " or more " in scene.role.part.text else 1):
            plot(scene, Extra(facts, "battlefield", owner))
        scene.is_placed = was_placed

    return arrange


def under_fire(scene: Scene) -> None:
    plots.tool(scene, plots.BURN, BIANCA, ALEX, resolve=False)


def facing_an_ability(scene: Scene) -> None:
    plots.tool(scene, plots.PING, BIANCA, ALEX, resolve=False)


def hurt(scene: Scene) -> None:
    plots.tool(scene, plots.BURN, ALEX, scene.stage.creature(BIANCA))


def was_discarded(scene: Scene) -> None:
    plots.is_discarded(scene, ITSELF)
    scene.is_placed = True


def has_just_come(scene: Scene) -> None:
    using.cast_it(scene)


def was_hit_by_any_type(scene: Scene) -> None:
    combats.fight(scene, [scene.stage.saying("^Changeling", ALEX)])


def a_creature_is_under_fire(scene: Scene) -> None:
    plots.tool(scene, plots.BURN, BIANCA, scene.stage.creature(ALEX), resolve=False)


def has_cast_one(scene: Scene) -> None:
    plots.tool(scene, plots.BURN, ALEX, BIANCA, resolve=False)


def has_activated_one(scene: Scene) -> None:
    plots.tool(scene, plots.PING, ALEX, BIANCA, resolve=False)


def is_at_max_speed(scene: Scene) -> None:
    scene.place()
    for turn in range(3):
        if turn:
            scene.then(lambda table: table.advance(ALEX, "main-1"))
        plots.tool(scene, plots.BURN, ALEX, BIANCA)


def what_it_counts_has_happened(owner: str) -> Callable[[Scene], None]:
    return lambda scene: _bring_about(scene, scene.role, owner)


def _bring_about(scene: Scene, role: Role, owner: str) -> None:
    """The events of this turn that the part looks back at, each as if a trigger waited for it."""
    was_placed, scene.is_placed = scene.is_placed, True
    for event in dict.fromkeys(one.event for one in parts_of(role.tree, Times)):
        # What it is says more than where it went.
        described = sorted(
            crowds.wanted_by(scene.props, event), key=lambda one: not parts_of(one.description, OfType)
        )
        examples = [one for wanted in described for one in crowds.examples(scene.props, wanted)]
        focus = examples[0] if examples else Extra(next(iter(scene.props.cards.values())), "hand", owner)
        for plot in plots_for(written(event))[:1] * _times(scene, role):
            plot(scene, focus._replace(owner=owner))
    scene.is_placed = was_placed


def is_solved(scene: Scene) -> None:
    scene.place()
    for solving in (one for one in scene.role.shown.abilities if one.text.startswith("To solve")):
        scene.gather(solving)
        _bring_about(scene, replace(scene.role, part=solving), ALEX)
    scene.then(lambda table: table.advance(ALEX, "main-1"))
