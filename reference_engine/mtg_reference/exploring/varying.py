"""Varying a game in which a part of a card has been played, so that each word of it matters."""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from mtgconform import protocol as p

from ..model.abilities import (
    Activated,
    Enchant,
    Resolving,
    Static,
    Triggered,
)
from ..model.tree import Condition, Layer, Target, parts_of, walk
from . import activations, combats, crowds, plots, settings
from .cues import plots_for
from .earlier import at_the_time
from .props import ALEX, BIANCA, Extra, Props
from .rehearsal import Rehearsal
from .role import Role
from .scene import ITSELF, Focus, Plot, Setting
from .stage import THE_CARD
from .understanding import written

_MOST_AIMS = 5
_MOST_SEQUELS = 3
_SEVERAL_OPPONENTS = re.compile(
    r"\beach (opponent|player|other player|other opponent)|\bopponents\b", re.IGNORECASE
)
_TIMED = re.compile(r"your turn|as a sorcery|only during|[Ee]quip")
_UNTAPS = re.compile(r"\b[Uu]ntap (target|all|each|up to|another|that|those|it)")


def variants(role: Role, setting: Setting, table: Rehearsal, props: Props) -> Iterator[Setting]:
    plain = replace(setting, probes=False)
    yield from _other_choices(role, plain, table)
    if role.concerns_others:
        foci = settings.foci_of(role, props)
        yield from (replace(plain, focus=focus) for focus in foci if focus != setting.focus)
    yield from _other_positions(role, plain, props)
    if isinstance(role.part, Static) and setting.plot is plots.stands:  # it may also grant an ability
        for granted in parts_of(role.part, Triggered):
            yield from (replace(plain, plot=plot) for plot in plots_for(written(granted.trigger))[:1])
        if parts_of(role.part, Activated):
            yield replace(plain, plot=activations.use_what_it_grants)
    if isinstance(role.part, Resolving):
        yield from (replace(plain, sequel=sequel) for sequel in _sequels(role, table, props))


def _other_choices(role: Role, plain: Setting, table: Rehearsal) -> Iterator[Setting]:
    questions = [decision.question for step in table.steps for decision in step.decisions]
    may_have_no_target = any(isinstance(one, Target) and not one.least for one in walk(role.tree))
    if may_have_no_target or any(map(_can_be_declined, questions)):
        yield replace(plain, willing=False)
    picks = [min(len(one.options), 2) for one in questions if one.prompt == "Choose a target"]
    for aim in range(1, min(max([table.choices, *picks]), _MOST_AIMS)):
        yield replace(plain, aim=aim)


def _other_positions(role: Role, plain: Setting, props: Props) -> Iterator[Setting]:
    text = role.part.text
    if any(isinstance(one, Condition) for one in walk(role.tree)):
        if plain.circumstances or any(one.is_tested for one in crowds.wanted_by(props, role.tree)):
            yield from (replace(plain, spare=spare, bare=False) for spare in (-1, 1))
        if re.search("[Yy]ou control|your graveyard", text) and any(
            one.is_tested for one in crowds.wanted_by(props, role.tree)
        ):
            yield replace(plain, misses=False, spare=0, bare=False)
        if _TIMED.search(text) and not plain.circumstances:
            yield replace(plain, circumstances=(at_the_time(BIANCA, "upkeep"),))
    if "_TapForPower" in role.gist:
        yield replace(plain, spare=-1)
    if plain.plot is combats.attacks and "InState('attacking')" in role.gist:
        yield replace(plain, plot=combats.attacks_in_company)
    is_an_auras = role.shown.having(Enchant) and not isinstance(role.part, Enchant)
    if is_an_auras and re.search("[Yy]ou|controller", text):
        yield replace(plain, host=BIANCA)
    if _SEVERAL_OPPONENTS.search(text):
        yield replace(plain, three_players=True)
    if isinstance(role.part, Resolving) and _UNTAPS.search(text):
        yield from islice(settings.in_other_circumstances(role, plain), 2)


def _can_be_declined(question: p.Question) -> bool:
    return question.kind in ("accept", "coin", "die", "play", "pile", "number") or question.min == 0


def _sequels(role: Role, table: Rehearsal, props: Props) -> Iterator[tuple[Plot, Focus]]:
    """For the effects that it leaves which show only when something else happens."""
    unseen = [one for one in table.lasting if not isinstance(one, Static) or Layer.RULES in one.layers]
    awaited = [written(one.trigger if isinstance(one, Triggered) else one) for one in unseen]
    gist = " ".join(one for one in awaited if not one.startswith("StepBegins"))
    if any(isinstance(one, Activated) and one is not role.tree for one in walk(role.tree)):
        yield activations.use_what_it_grants, ITSELF
    if not gist:
        return
    left = {obj.id for obj in table.steps[-1].after.objects if obj.zone == "battlefield"}
    cards = {card.id for card in table.start.position.cards if card.zone == "battlefield"} & left
    targets = [one.entity.id for said in table.announced.values() for one in said.targets]
    choices = [
        one.request.choice
        for step in table.steps
        for one in step.decisions
        if isinstance(one.request, p.Answer)
    ]
    targets += [
        id for one in choices if isinstance(one, p.Pick) and "of your choice" in role.gist for id in one.ids
    ]
    creatures = [
        obj.id for obj in table.before.objects if obj.id in cards and "Creature" in (obj.types or ())
    ]
    foci: list[Focus] = [id for id in (*targets, THE_CARD, *creatures) if id in cards]
    plain = Extra(next(iter(props.cards.values())), "battlefield", ALEX)
    to_play = [one for one in plots_for(gist) if one not in (plots.stands, plots.arrives)]
    if "Prevent(" in gist:
        to_play = [plots.is_burnt, combats.attacks, combats.blocks("big")]
        yield plots.player_is_burnt, plain
    for plot in to_play[:_MOST_SEQUELS]:
        yield plot, foci[0] if foci else plain
