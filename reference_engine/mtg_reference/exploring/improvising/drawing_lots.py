"""Putting a setting together by lot."""

import re
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from msgspec.structs import asdict, replace

from ...model.abilities import Activated, Enchant, Replacement, Resolving, Spell, Triggered
from ...model.references import THIS
from ...model.tree import Condition, parts_of, walk
from ...procedures.permissions import CantCast, WayToCast
from ...wordings.history import Times
from .. import activations, combats, crowds, plots, settings, turns, using
from ..cues import OCCASIONS, OF_ITSELF
from ..props import ALEX, BIANCA, Extra, Props
from ..role import Role
from ..scene import AIMED_AT, ITSELF, Focus, Plot, Scene, Setting
from ..stage import THE_CARD
from ..understanding import written
from . import attempts, backdrops, sequences
from .lots import cued, drawn, mixed
from .repertoire import BACKDROPS, BYSTANDERS, PLOTS

_Arrange = Callable[[Scene], None]
_MOST_TIMES = 4
_USUAL = asdict(Setting(plots.stands))
_ALL_PLOTS = [one.plot for one in PLOTS]


class Lots:
    """`played` are the games that have been found for the card's other abilities."""

    def __init__(
        self, role: Role, props: Props, played: Sequence[tuple[Role, Setting]], random: Random
    ) -> None:
        self._role, self._random = role, random
        whole = f"{role.facts.text} {role.facts.back.text if role.facts.back else ''}"
        self._plots, self._foci = _main_plots(role), _foci(role, props)
        # A spell and its costs and limits come into play together or not at all.
        is_of_a_spell = isinstance(role.part, Spell) or _is_about_casting_it(role)
        parts = (role.tree, *(role.shown.abilities if is_of_a_spell else ()))
        text = " ".join(one.text for one in parts if role.is_permanent <= (one is role.tree))
        events = [one.event for part in parts for one in parts_of(part, Times)]
        self._looks_back = bool(
            events or re.search(r"this (turn|combat)|attacking|blocking|only|ed creature", text)
        )
        self._earlier = mixed(
            (5, cued(PLOTS, " ".join(map(written, events)))),
            (6, cued(PLOTS, text)),
            (1, cued(PLOTS, whole) or _ALL_PLOTS),
        )
        needed_by_others = [one for _, setting in played for one in setting.circumstances]
        others = mixed((0.4, cued(BACKDROPS, whole)), (0.3, needed_by_others))
        own = mixed((1.3, cued(BACKDROPS, f"{role.gist} {text}")))
        self._backdrops = {one: min(0.45, own.get(one, 0) + others.get(one, 0)) for one in own | others}
        self._preludes = [sequences.Following(*one) for one in played if _leaves_something(one[0])]
        self._backdrops[backdrops.has_company] = 0.2
        if isinstance(role.part, Replacement) and role.part.itself and "enters" in role.part.text:
            thens: list[Plot] = [
                sequences.Then(sequences.Following(*one)) for one in played if not settings.casts_it(one[1])
            ]
            self._plots = mixed((1, self._plots), (3, thens))
        is_other_half = role.face and role.card.layout in ("flip", "prepare")
        self._must_follow = is_other_half or re.search("xiled|Level|^Solved", role.gist)
        self._is_linked = any(isinstance(one, Condition) for one in walk(role.tree)) or isinstance(
            role.part, Resolving
        )
        self._times = min(max([1, *crowds.numbers_in(tuple(parts_of(role.tree, Condition)))]), _MOST_TIMES)

    def draw(self) -> Setting:
        random = self._random
        plot, focus = drawn(self._plots, random), drawn(self._foci, random)
        circumstances = [one for one, chance in self._backdrops.items() if self._chance(chance)]
        circumstances += self._draw_preludes()
        if self._chance(0.6 if self._looks_back else 0.2):
            other = focus if self._chance(0.5) else drawn(self._foci, random)
            times = self._times if self._chance(0.6) else 1
            circumstances.append(sequences.First(drawn(self._earlier, random), other, times))
        if (
            plot in OF_ITSELF
            or plot is using.cast_it
            or (plot is activations.activate_it and "stack" not in self._role.gist)
        ):
            focus = ITSELF
        elif len(circumstances) and isinstance(circumstances[-1], sequences.Following) and self._chance(0.3):
            focus = AIMED_AT
        setting = Setting(plot, focus, tuple(circumstances), improvised=True)
        return replace(setting, **dict(self._changes(setting)))

    def _draw_preludes(self) -> Iterator[_Arrange]:
        if self._preludes and self._chance(0.85 if self._must_follow else 0.3 if self._is_linked else 0.08):
            count = min(self._random.choice((1, 1, 2, 3)), len(self._preludes))
            for one in sorted(self._random.sample(self._preludes, count), key=self._preludes.index):
                yield from [one] * (
                    self._random.choice((1, 1, 1, 3)) if isinstance(one.role.part, Activated) else 1
                )
            if self._chance(0.4):
                yield sequences.a_round_passes

    def _changes(self, setting: Setting) -> Iterator[tuple[str, Any]]:
        role, random = self._role, self._random
        follows = any(isinstance(one, sequences.Following) for one in setting.circumstances)
        can_be_cast = role.is_permanent and not settings.casts_it(setting) and not follows
        if can_be_cast and (
            role.must_be_cast
            or isinstance(setting.plot, sequences.Then)
            or self._chance(0.4 if "entered" in role.part.text else 0.06)
        ):
            yield "cast_first", True
        if role.shown.having(Enchant) and self._chance(0.3):
            yield "host", BIANCA
        if "X" in role.part.text and self._chance(0.6):
            yield "x", random.randrange(7)
        if not isinstance(role.part, Resolving) and self._chance(
            0.3 if re.search(" turn|unspent", role.part.text) else 0.04
        ):
            yield "sequel", (turns.turn_ends, ITSELF)
        for field, value, chance in (
            ("willing", False, 0.12),
            ("aim", random.randint(1, 3), 0.25),
            ("spare", random.choice((-1, 1)), 0.15),
            ("misses", False, 0.2),
            ("bare", True, 0.15),
            ("every_mode", True, 0.1),
            ("three_players", True, 0.03),
        ):
            if self._chance(chance):
                yield field, value

    def _chance(self, chance: float) -> bool:
        return self._random.random() < chance


def simpler(setting: Setting) -> Iterator[Setting]:
    """It, without each thing in turn that may have been drawn for nothing."""
    lots = setting.circumstances
    yield from (replace(setting, circumstances=(*lots[:at], *lots[at + 1 :])) for at in range(len(lots)))
    for field, value in asdict(setting).items():
        if field not in ("plot", "focus", "circumstances", "improvised") and value != _USUAL[field]:
            yield replace(setting, **{field: _USUAL[field]})


def _leaves_something(role: Role) -> bool:
    """For another ability to build on."""
    if isinstance(role.part, Activated) and role.part.is_mana and len(role.part.price.others) < 2:
        return False
    return isinstance(role.part, Resolving | Replacement) or _is_about_casting_it(role)


def _is_about_casting_it(role: Role) -> bool:
    zones = role.part.zones
    return "stack" in zones and ("battlefield" not in zones or isinstance(role.part, CantCast | WayToCast))


def _main_plots(role: Role) -> dict[Plot, float]:
    layout = role.card.layout if role.face else ""
    if layout == "prepare":
        return {attempts.plays_from("exile", put_there=False): 1}

    if own := settings.own_plot(role.part):
        if isinstance(role.part, Activated) and re.search("opponents? may activate", role.part.text):
            return {attempts.is_activated_by_the_opponent: 1}
        return (
            {own: 1}
            if role.shown.mana_cost or not isinstance(role.part, Spell)
            else {own: 1, plots.is_spliced: 1}
        )
    cue = settings.cue_of(role)
    proviso = "".join(re.findall(", if [^,]*", role.part.text)[:1])
    likeliest = cued(OCCASIONS, cue)
    further = {
        plot: weight for plot, weight in cued(PLOTS, f"{cue} {proviso}").items() if plot not in likeliest
    }
    usual: list[Plot] = [plots.stands, plots.arrives, combats.attacks, plots.dies]
    casting: list[Plot] = [using.cast_it] if _is_about_casting_it(role) else []
    return mixed((4, likeliest), (5, further), (0.7, usual), (0.3, _ALL_PLOTS), (30, casting))


def _foci(role: Role, props: Props) -> dict[Focus, float]:
    fitting: list[Focus] = []
    for wanted in crowds.described_in(role.tree):
        fits = props.fitting(wanted.description) & props.in_zone[wanted.zones[0]]
        for owner in (ALEX, BIANCA) if props.says_what(wanted.description) else ():
            theirs = fits & props.owned[owner]
            fitting += [*props.members(theirs & -theirs), *props.members(theirs & props.made_up)]
    strongest = sorted(props.vanilla, key=lambda one: -int(one.power or 0))[:1]
    plain = [*props.vanilla[:2], *strongest, props.land_for("G"), props.saying(plots.BURN)]
    others = [Extra(facts, "battlefield", owner) for facts in plain if facts for owner in (ALEX, BIANCA)]
    bystanders = {
        extra._replace(owner=owner): weight * (1 + (owner == ALEX))
        for extra, weight in cued(BYSTANDERS, role.gist).items()
        for owner in (ALEX, BIANCA)
    }
    itself: list[Focus] = [ITSELF, *([THE_CARD] if role.shown.subtypes & {"Aura", "Equipment"} else [])]
    is_own = not role.concerns_others or (
        isinstance(role.part, Triggered) and THIS in walk(role.part.trigger)
    )
    stand_ins = props.members(props.made_up & props.in_zone["battlefield"])
    return mixed((12 if is_own else 3, itself), (5, fitting), (3, others), (5, bystanders), (1, stand_ins))
