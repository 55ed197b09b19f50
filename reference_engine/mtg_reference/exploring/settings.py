"""Which games to try for a part of a card, the likeliest first."""

import re
from collections.abc import Callable, Iterator
from itertools import combinations, islice
from typing import Any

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
from ..model.tree import Condition, parts_of, walk
from ..procedures.permissions import WayToCast
from ..wordings.conditions import Fits
from . import activations, combats, crowds, plots, turns, using
from .circumstances import CIRCUMSTANCES, GIVEN
from .cues import OCCASIONS, OF_ITSELF, plots_for
from .props import ALEX, BIANCA, Extra, Props, mana_value
from .rehearsal import Rehearsal
from .role import Role
from .scene import ITSELF, Focus, Plot, Scene, Setting
from .stage import NoSceneError
from .understanding import written

_LIKELIEST = 6
_DEAR = 6  # a mana value that shows most reductions in full

_ABOUT_DECKS = re.compile(r"Partnering|CanBeCommander|AnyNumberInADeck|_Inert|'devoid'")


def has_a_part_in_play(ability: Ability) -> bool:
    """Some say only how a deck may be built, or what the card's facts already say."""
    return not _ABOUT_DECKS.search(written(ability))


def arrange(scene: Scene) -> None:
    lead_up(scene)
    if scene.setting.sequel:
        scene.setting.sequel[0](scene, scene.setting.sequel[1])
    elif isinstance(scene.role.part, Resolving):
        scene.then(Rehearsal.wait_out)


def lead_up(scene: Scene) -> None:
    """All until the part has been played."""
    setting, role = scene.setting, scene.role
    if setting.cast_first:
        for ability in role.shown.having(Triggered):
            scene.gather(ability)
        using.cast_it(scene)
        if role.shown.types & {"Creature", "Land"}:  # so that it can attack and tap
            scene.then(lambda table: table.advance(ALEX, "main-1"))
    for circumstance in setting.circumstances:
        circumstance(scene)
    if setting.improvised and scene.moves:
        scene.then(_has_gone_as_meant)
    setting.plot(scene, setting.focus)
    if isinstance(role.part, Triggered | Static | Modifier | Replacement) and setting.plot not in (
        plots.stands,
        turns.game_begins,
    ):
        scene.spare_lands(
            role.tree, *((ALEX, BIANCA) if re.search(r"Unless|pays|By\(", role.gist) else (ALEX,))
        )


def _has_gone_as_meant(table: Rehearsal) -> None:
    if any(step.refused for step in table.steps):
        raise NoSceneError


def _circumstances_for(gist: str) -> list[Callable[[Scene], None]]:
    return [one.arrange for one in CIRCUMSTANCES if re.search(one.cue, gist)]


def own_plot(part: Ability) -> Plot | None:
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
    if own_plot(role.part):
        on_stack = [one for one in wanted if one.is_target and one.zones[0] == "stack"]
        return [ITSELF, *(extra for one in on_stack[:1] for extra in crowds.examples(props, one))]
    if isinstance(role.part, Triggered):
        wanted = tuple(one for one in wanted if one.is_awaited)
    described = [one for one in wanted if not one.is_tested]
    extras = [extra for one in described for extra in crowds.examples(props, one)]
    extras[:0] = [extra for one in described[:1] for extra in _keener(role, props, one)]
    plain = next(iter(props.cards.values()))
    both = [
        extras[0]._replace(owner=owner) if extras else Extra(plain, "battlefield", owner)
        for owner in (ALEX, BIANCA)
    ]
    others = list(dict.fromkeys([*extras[:1], *both, *extras]))[:7]
    awaited = role.part.trigger if isinstance(role.part, Triggered) else role.part
    is_own = not extras or re.search(r"(?<!Non\(Is\()This\(|Enchanted|Equipped|Attached", written(awaited))
    return [ITSELF, *others] if is_own else [*others[:2], ITSELF, *others[2:]]


def _keener(role: Role, props: Props, wanted: crowds.Wanted) -> list[Extra]:
    """One that fits what the rest of the text asks of it too, if the plainest may not."""
    fits = props.fitting(wanted.description) & props.in_zone[wanted.zones[0]]
    fits = fits & props.owned[ALEX] or fits
    if re.search(r"CostChange|ManaSpent|PaysWith", role.gist):
        spells = [one for one in props.members(fits) if "target" not in one.facts.text]
        return sorted(spells, key=lambda one: -min(mana_value(one.facts), _DEAR))[:1]
    asked = [one for one in parts_of(role.tree, Fits) if "OfEvent" in written(one.subject)]
    return [
        extra for one in asked[:1] for extra in islice(props.members(fits & props.fitting(one.filter)), 1)
    ]


def to_cast(role: Role) -> Iterator[Setting]:
    yield (setting := Setting(using.cast_it, probes=True))
    whole = " ".join(one.text for one in role.shown.abilities)
    yield from (replace(setting, circumstances=(one,)) for one in _circumstances_for(whole))


def to_try(role: Role, props: Props) -> Iterator[Setting]:
    own, gist = own_plot(role.part), role.gist
    foci = foci_of(role, props) if own or role.concerns_others else [ITSELF]
    to_play = [own] if own else plots_for(cue_of(role))
    given = tuple(one.arrange for one in GIVEN if re.search(one.cue, gist))
    every = (
        Setting(plot, ITSELF if plot in OF_ITSELF else focus, given, probes=bool(own))
        for focus in foci
        for plot in to_play
    )
    likely = [
        replace(one, cast_first=role.must_be_cast and not casts_it(one)) for one in dict.fromkeys(every)
    ]
    yield from likely[: max(len(to_play), _LIKELIEST)]
    if isinstance(role.part, Spell) and not role.shown.mana_cost:
        yield Setting(using.special)
    limits = [one.text for one in role.shown.abilities if one.text.startswith("Cast this spell only")]
    needs = [one for one in _circumstances_for(" ".join([gist, *limits])) if one not in given]
    for circumstances in (*((one,) for one in needs), *combinations(needs[:3], 2)):
        yield from (replace(one, circumstances=(*given, *circumstances)) for one in likely[:2])
    for change in _changes(role):
        changed = (replace(one, **change) for one in likely[:2])
        yield from (one for one in changed if not (one.cast_first and casts_it(one)))
    yield from likely[max(len(to_play), _LIKELIEST) :]
    for circumstance in needs[:2]:
        yield from (replace(one, circumstances=(*given, circumstance)) for one in likely[2 : len(to_play)])


def casts_it(setting: Setting) -> bool:
    casting = (using.cast_it, using.cast_another_way, plots.arrives, turns.ages, combats.is_cast_and_attacks)
    return setting.focus == ITSELF and setting.plot in casting


def cue_of(role: Role) -> str:
    """For a triggered ability, what it waits for and not what it then does."""
    if isinstance(role.part, Triggered):
        return f"{role.part.text.partition(', ')[0]} {written(role.part.trigger)}"
    return role.gist


def at_a_venture(role: Role, props: Props) -> Iterator[Setting]:
    """For a part that has no cue."""
    if not own_plot(role.part) and not plots_for(cue_of(role)):
        focus = foci_of(role, props)[0]
        yield from (Setting(one.plot, ITSELF if one.plot in OF_ITSELF else focus) for one in OCCASIONS)


def _changes(role: Role) -> Iterator[dict[str, Any]]:
    if role.shown.having(Enchant):
        yield {"host": BIANCA}
    if not isinstance(role.part, Spell) and any(len(one.body.modes) > 1 for one in role.shown.having(Spell)):
        yield {"every_mode": True}
    if "_Multiply" in role.gist:
        yield {"three_players": True}
    if role.is_permanent:
        yield {"cast_first": True}
    yield {"willing": False}
    if any(isinstance(one, Condition) for one in walk(role.tree)):
        yield from ({"spare": -1}, {"spare": 1})
    if re.search(r"Not\(|Unless|'(<|<=|=)'", role.gist):
        yield {"bare": True}


def in_other_circumstances(role: Role, setting: Setting) -> Iterator[Setting]:
    for one in _circumstances_for(role.gist):
        if one not in setting.circumstances:
            yield replace(setting, circumstances=(*setting.circumstances, one))
