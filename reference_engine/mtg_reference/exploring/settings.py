"""Which games to try for a part of a card, the likeliest first."""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any, TypeVar

from msgspec.structs import replace

from ..model.abilities import (
    Ability,
    Activated,
    Enchant,
    Modifier,
    Replacement,
    Resolving,
    SpecialAbility,
    Spell,
    Static,
    Triggered,
)
from ..model.tree import Condition, walk
from ..procedures.permissions import WayToCast
from . import activations, crowds, plots, using
from .circumstances import CIRCUMSTANCES, Circumstance
from .cues import OCCASIONS, Occasion
from .props import ALEX, BIANCA, Extra, Props
from .rehearsal import Rehearsal
from .scene import ITSELF, Focus, Plot, Role, Scene, Setting
from .understanding import written

_Cued = TypeVar("_Cued", Occasion, Circumstance)
_LIKELIEST = 6
_ABOUT_DECKS = re.compile(r"Partnering|CanBeCommander|AnyNumberInADeck|_Inert|'devoid'")


def has_a_part_in_play(ability: Ability) -> bool:
    """Some say only how a deck may be built, or what the card's facts already say."""
    return not _ABOUT_DECKS.search(written(ability))


def arrange(scene: Scene) -> None:
    setting, role = scene.setting, scene.role
    if setting.cast_first:
        for ability in role.shown.having(Triggered):
            scene.gather(ability)
        using.cast_it(scene)
        if role.shown.types & {"Creature", "Land"}:  # so that it can attack and tap
            scene.then(lambda table: table.advance(ALEX, "main-1"))
    for circumstance in setting.circumstances:
        circumstance(scene)
    setting.plot(scene, setting.focus)
    if (
        isinstance(role.part, Triggered | Static | Modifier | Replacement)
        and setting.plot is not plots.stands
    ):
        scene.spare_lands(
            role.tree, *((ALEX, BIANCA) if "Unless" in role.gist or "pays" in role.gist else (ALEX,))
        )
    if setting.sequel:
        setting.sequel[0](scene, setting.sequel[1])
    elif isinstance(role.part, Resolving):
        scene.then(Rehearsal.wait_out)


def by_cue(among: Iterable[_Cued], gist: str) -> list[_Cued]:
    return [one for one in among if re.search(one.cue, gist)]


def _own_plot(part: Ability) -> Plot | None:
    """How a player uses it, if one does."""
    plots: dict[type, Plot] = {
        Spell: using.cast_it,
        Enchant: using.cast_it,
        Activated: activations.activate_it,
        WayToCast: using.cast_another_way,
        SpecialAbility: using.special,
    }
    return next((plot for kind, plot in plots.items() if isinstance(part, kind)), None)


def foci_of(role: Role, props: Props) -> list[Focus]:
    wanted = crowds.wanted_by(props, role.tree)
    if _own_plot(role.part):
        on_stack = [one for one in wanted if one.is_target and one.zones[0] == "stack"]
        return [ITSELF, *(extra for one in on_stack[:1] for extra in crowds.examples(props, one))]
    if isinstance(role.part, Triggered):
        wanted = tuple(one for one in wanted if one.is_awaited)
    extras = [extra for one in wanted if not one.is_tested for extra in crowds.examples(props, one)]
    plain = next(iter(props.cards.values()))
    both = [
        extras[0]._replace(owner=owner) if extras else Extra(plain, "battlefield", owner)
        for owner in (ALEX, BIANCA)
    ]
    others = list(dict.fromkeys([*extras[:1], *both, *extras]))[:7]
    awaited = role.part.trigger if isinstance(role.part, Triggered) else role.part
    is_own = not extras or re.search(r"(?<!Non\(Is\()This\(|Enchanted|Equipped|Attached", written(awaited))
    return [ITSELF, *others] if is_own else [*others[:2], ITSELF, *others[2:]]


def to_cast(role: Role) -> Iterator[Setting]:
    yield (setting := Setting(using.cast_it, probes=True))
    whole = " ".join(one.text for one in role.shown.abilities)
    yield from (replace(setting, circumstances=(one.arrange,)) for one in by_cue(CIRCUMSTANCES, whole))


def to_try(role: Role, props: Props) -> Iterator[Setting]:
    own, gist, foci = _own_plot(role.part), role.gist, foci_of(role, props)
    cue = gist
    if isinstance(role.part, Triggered):  # what it waits for, and not what it then does
        cue = f"{role.part.text.partition(', ')[0]} {written(role.part.trigger)}"
    to_play = [own] if own else [one.plot for one in by_cue(OCCASIONS, cue)]
    likely = [Setting(plot, focus, probes=bool(own)) for focus in foci[:3] for plot in to_play]
    yield from likely[: max(len(to_play), _LIKELIEST)]
    if isinstance(role.part, Spell) and not role.shown.mana_cost:
        yield Setting(using.special)
    limits = [one.text for one in role.shown.abilities if one.text.startswith("Cast this spell only")]
    needs = [one.arrange for one in by_cue(CIRCUMSTANCES, " ".join([gist, *limits]))]
    for circumstances in (*((one,) for one in needs), *combinations(needs[:3], 2)):
        yield from (replace(one, circumstances=circumstances) for one in likely[:2])
    for change in _changes(role):
        yield from (replace(one, **change) for one in likely[:2])
    yield from likely[max(len(to_play), _LIKELIEST) :]
    yield from (Setting(plot, focus) for plot in to_play for focus in foci[3:])
    if not to_play:
        yield from (Setting(one.plot, foci[0]) for one in OCCASIONS)


def _changes(role: Role) -> Iterator[dict[str, Any]]:
    if role.shown.having(Enchant):
        yield {"host": BIANCA}
    if role.is_permanent:
        yield {"cast_first": True}
    yield {"willing": False}
    if any(isinstance(one, Condition) for one in walk(role.tree)):
        yield from ({"spare": -1}, {"spare": 1})


def in_other_circumstances(role: Role, setting: Setting) -> Iterator[Setting]:
    for one in by_cue(CIRCUMSTANCES, role.gist):
        if one.arrange not in setting.circumstances:
            yield replace(setting, circumstances=(*setting.circumstances, one.arrange))
