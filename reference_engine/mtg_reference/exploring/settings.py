"""Which games to try for a part of a card, the likeliest first, and how to vary one that works."""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations, islice
from typing import TypeVar

from msgspec.structs import replace

from mtgconform import protocol as p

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
from ..model.references import THIS
from ..model.tree import Condition, Filter, Layer, Target, walk
from ..procedures.permissions import WayToCast
from ..wordings.filters import In, Is
from . import crowds, plots, using
from .circumstances import CIRCUMSTANCES, Circumstance, at_the_time
from .plots import OCCASIONS, Occasion
from .props import ALEX, BIANCA, Extra, Props
from .rehearsal import Rehearsal
from .scene import ITSELF, Focus, Plot, Role, Scene, Setting
from .stage import THE_CARD
from .understanding import written

_Cued = TypeVar("_Cued", Occasion, Circumstance)
_MOST_AIMS = 5
_MOST_SEQUELS = 3
_SEVERAL_OPPONENTS = re.compile(r"\beach (opponent|player|other player)|\bopponents\b", re.IGNORECASE)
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


def _cued(among: Iterable[_Cued], gist: str, *, cued: bool = True) -> list[_Cued]:
    return [one for one in among if bool(re.search(one.cue, gist)) == cued]


def _own_plot(part: Ability) -> Plot | None:
    """How a player uses it, if one does."""
    plots: dict[type, Plot] = {
        Spell: using.cast_it,
        Enchant: using.cast_it,
        Activated: using.activate_it,
        WayToCast: using.cast_another_way,
        SpecialAbility: using.special,
    }
    return next((plot for kind, plot in plots.items() if isinstance(part, kind)), None)


def _foci(role: Role, props: Props) -> list[Focus]:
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
    is_own = not extras or re.search(
        r"This\(\)(?!\)\))|Enchanted|Equipped", role.gist.partition("]), ")[2] or role.gist
    )
    return [ITSELF, *others] if is_own else [*others[:2], ITSELF, *others[2:]]


def to_cast(role: Role) -> Iterator[Setting]:
    yield (setting := Setting(using.cast_it, probes=True))
    whole = " ".join(one.text for one in role.shown.abilities)
    yield from (replace(setting, circumstances=(one.arrange,)) for one in _cued(CIRCUMSTANCES, whole))


def to_try(role: Role, props: Props) -> Iterator[Setting]:
    own, gist, foci = _own_plot(role.part), role.gist, _foci(role, props)
    cue = gist
    if isinstance(role.part, Triggered):  # what it waits for, and not what it then does
        cue = f"{role.part.text.partition(', ')[0]} {written(role.part.trigger)}"
    to_play = [own] if own else [one.plot for one in _cued(OCCASIONS, cue)]
    likely = [Setting(plot, focus, probes=bool(own)) for plot in to_play for focus in foci[:3]]
    yield from likely
    if isinstance(role.part, Spell) and not role.shown.mana_cost:
        yield Setting(using.special)
    if re.search(r"exiled (card|with)|the chosen|[Ll]eaves the battlefield, return", gist):
        yield from (replace(one, cast_first=True) for one in likely[:4])
    needs = [one.arrange for one in _cued(CIRCUMSTANCES, gist)]
    for circumstances in (*((one,) for one in needs), *combinations(needs[:4], 2)):
        yield from (replace(one, circumstances=circumstances) for one in likely[:4])
    for change in ({"cast_first": True}, {"spare": -1}, {"spare": 1}, {"host": BIANCA}, {"willing": False}):
        yield from (replace(one, **change) for one in likely[:3])
    yield from (Setting(plot, focus) for plot in to_play for focus in foci[3:])
    if not own:
        yield from (
            Setting(one.plot, focus) for focus in foci[:2] for one in _cued(OCCASIONS, cue, cued=False)
        )
    for circumstance in _cued(CIRCUMSTANCES, gist, cued=False):
        yield from (replace(one, circumstances=(circumstance.arrange,)) for one in likely[:1])


def in_other_circumstances(role: Role, setting: Setting) -> Iterator[Setting]:
    for one in _cued(CIRCUMSTANCES, role.gist):
        if one.arrange not in setting.circumstances:
            yield replace(setting, circumstances=(*setting.circumstances, one.arrange))


def variants(role: Role, setting: Setting, table: Rehearsal, props: Props) -> Iterator[Setting]:
    """Each shows something that the game which played it can't."""
    plain = replace(setting, probes=False)
    questions = [decision.question for step in table.steps for decision in step.decisions]
    nodes = list(walk(role.tree))
    if any(map(_can_be_declined, questions)) or any(
        isinstance(one, Target) and not one.least for one in nodes
    ):
        yield replace(plain, willing=False)
    picks = [len(one.options) for one in questions if one.prompt == "Choose a target"]
    for aim in range(1, min(max([table.choices, *(min(count, 2) for count in picks)]), _MOST_AIMS)):
        yield replace(plain, aim=aim)
    is_about_others = any(isinstance(one, Filter) and not _is_about_itself(one) for one in nodes)
    if (
        not isinstance(role.part, Triggered | Modifier)
        or _waits_for_others(role.part)
        or (is_about_others and not isinstance(role.part, Triggered))
    ):
        yield from (replace(plain, focus=focus) for focus in _foci(role, props) if focus != setting.focus)
    if any(isinstance(one, Condition) for one in nodes):
        if setting.circumstances or any(one.is_tested for one in crowds.wanted_by(props, role.tree)):
            yield from (replace(plain, spare=spare) for spare in (-1, 1))
        if (
            re.search(r"your turn|as a sorcery|only during|[Ee]quip", role.part.text)
            and not setting.circumstances
        ):
            yield replace(plain, circumstances=(at_the_time(BIANCA, "upkeep"),))
    if (
        role.shown.having(Enchant)
        and not isinstance(role.part, Enchant)
        and re.search("[Yy]ou|controller", role.part.text)
    ):
        yield replace(plain, host=BIANCA)
    if _SEVERAL_OPPONENTS.search(role.part.text):
        yield replace(plain, three_players=True)
    if isinstance(role.part, Resolving):
        if re.search(r"\b[Uu]ntap (target|all|each|up to|another|that|those|it)", role.part.text):
            yield from islice(in_other_circumstances(role, plain), 2)
        yield from (replace(plain, sequel=sequel) for sequel in _sequels(role, table, props))


def _is_about_itself(description: Filter) -> bool:
    return isinstance(description, Is) and description.selector == THIS


def _waits_for_others(part: Ability) -> bool:
    """Whether the same thing might trigger it, or fail to, when it happens to another card or player."""
    filters = (
        [one for one in walk(part.trigger) if isinstance(one, Filter)] if isinstance(part, Triggered) else []
    )
    return any(not _is_about_itself(one) and not isinstance(one, In) for one in filters)


def _can_be_declined(question: p.Question) -> bool:
    return question.kind in ("accept", "coin", "die", "play", "pile", "number") or question.min == 0


def _sequels(role: Role, table: Rehearsal, props: Props) -> Iterator[tuple[Plot, Focus]]:
    """For the effects that it leaves which show only when something else happens."""
    unseen = [one for one in table.lasting if not isinstance(one, Static) or Layer.RULES in one.layers]
    awaited = [written(one.trigger if isinstance(one, Triggered) else one) for one in unseen]
    gist = " ".join(one for one in awaited if not one.startswith("StepBegins"))
    if any(isinstance(one, Activated) and one is not role.tree for one in walk(role.tree)):
        yield using.use_what_it_grants, ITSELF
    if not gist:
        return
    cards = {card.id for card in table.start.position.cards if card.zone == "battlefield"}
    targets = [one.entity.id for said in table.announced.values() for one in said.targets]
    creatures = [
        obj.id for obj in table.before.objects if obj.id in cards and "Creature" in (obj.types or ())
    ]
    foci: list[Focus] = [id for id in (*targets, THE_CARD, *creatures) if id in cards]
    plain = Extra(next(iter(props.cards.values())), "battlefield", BIANCA)
    to_play = [one.plot for one in _cued(OCCASIONS, gist) if one.plot not in (plots.stands, plots.arrives)]
    for plot in to_play[:_MOST_SEQUELS]:
        yield plot, foci[0] if foci else plain
