"""Putting settings together by lot, the more often from those things that the text gives a cue for."""

import re
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from ...model.abilities import Activated, Enchant, Replacement, Resolving
from ...model.tree import Condition, parts_of
from ...wordings.history import Times
from .. import combats, crowds, plots, settings
from ..cues import OF_ITSELF, plots_for
from ..props import ALEX, BIANCA, Extra, Props
from ..role import Role
from ..scene import ITSELF, Focus, Plot, Scene, Setting
from ..understanding import written
from . import attempts, sequences
from .repertoire import BACKDROPS, BYSTANDERS, PLOTS

_Thing = TypeVar("_Thing")
_Arrange = Callable[[Scene], None]
_Pool = Sequence[tuple[float, Sequence[_Thing]]]  # kinds of thing, each with the weight of the whole kind
_MOST_TIMES = 4
_USUAL = asdict(Setting(plots.stands))
_NO_CUES = re.compile(r"(zones|called|where)={.*?}|\w+=")
_ALL_PLOTS = [one.plot for one in PLOTS]


class Lots:
    """`played` are the games that have been found for the card's other abilities."""

    def __init__(
        self, role: Role, props: Props, played: Sequence[tuple[Role, Setting]], random: Random
    ) -> None:
        self._role, self._random = role, random
        gist = _NO_CUES.sub("", role.gist)
        whole = f"{role.facts.text} {role.facts.back.text if role.facts.back else ''}"
        self._plots, self._foci = _main_plots(role), _foci(role, props)
        limits = [one for one in role.shown.abilities if one.text.startswith("Cast this spell only")]
        events = [one.event for part in (role.tree, *limits) for one in parts_of(part, Times)]
        self._looks_back = bool(events or re.search(r"this (turn|combat)|attacking|blocking|only", gist))
        self._earlier: _Pool[Plot] = [
            (8, _cued(" ".join(map(written, events)))),
            (4, _cued(" ".join(one.text for one in (role.part, *limits)))),
            (1, _cued(whole) or _ALL_PLOTS),
        ]
        own = [one.arrange for one in BACKDROPS if re.search(one.cue, gist)]
        # What another ability needs, such as an attacking creature to target, this one may need too.
        others = [one.arrange for one in BACKDROPS if re.search(one.cue, whole)]
        others += [one for _, setting in played for one in setting.circumstances]
        self._backdrops = {one: min(0.15, 0.5 / len(others)) for one in others}
        self._backdrops |= {one: min(0.4, 1.5 / len(own)) for one in own}
        self._preludes = [sequences.Following(*one) for one in played if _leaves_something(one[0])]
        self._must_follow = (role.face and role.card.layout in ("flip", "prepare")) or "xiled" in gist
        self._times = min(max([1, *crowds.numbers_in(tuple(parts_of(role.tree, Condition)))]), _MOST_TIMES)

    def draw(self) -> Setting:
        plot, focus = self._from(self._plots), self._from(self._foci)
        backdrops = [one for one, chance in self._backdrops.items() if self._chance(chance)]
        circumstances = [*backdrops, *self._draw_preludes()]
        if self._chance(0.6 if self._looks_back else 0.2):
            other = focus if self._chance(0.5) else self._from(self._foci)
            times = self._times if self._chance(0.6) else 1
            circumstances.append(sequences.First(self._from(self._earlier), other, times))
        setting = Setting(plot, ITSELF if plot in OF_ITSELF else focus, tuple(circumstances), improvised=True)
        return replace(setting, **dict(self._changes(setting)))

    def _draw_preludes(self) -> Iterator[_Arrange]:
        if self._preludes and self._chance(0.85 if self._must_follow else 0.3):
            count = min(self._random.choice((1, 1, 2, 3)), len(self._preludes))
            for one in sorted(self._random.sample(self._preludes, count), key=self._preludes.index):
                yield from [one] * (
                    self._random.choice((1, 1, 3)) if isinstance(one.role.part, Activated) else 1
                )
            if self._chance(0.4):
                yield sequences.a_round_passes

    def _changes(self, setting: Setting) -> Iterator[tuple[str, Any]]:
        role, random = self._role, self._random
        follows = any(isinstance(one, sequences.Following) for one in setting.circumstances)
        can_be_cast = role.is_permanent and not settings.casts_it(setting) and not follows
        if can_be_cast and (role.must_be_cast or self._chance(0.4 if "entered" in role.part.text else 0.08)):
            yield "cast_first", True
        if role.shown.having(Enchant) and self._chance(0.3):
            yield "host", BIANCA
        if "X" in role.part.text and self._chance(0.6):
            yield "x", random.randrange(7)
        for field, value, chance in (
            ("willing", False, 0.12),
            ("aim", random.randint(1, 3), 0.25),
            ("spare", random.choice((-1, 1)), 0.15),
            ("misses", False, 0.2),
            ("bare", True, 0.15),
            ("three_players", True, 0.03),
        ):
            if self._chance(chance):
                yield field, value

    def _chance(self, chance: float) -> bool:
        return self._random.random() < chance

    def _from(self, pool: _Pool[_Thing]) -> _Thing:
        weights, kinds = zip(*((weight, things) for weight, things in pool if things), strict=True)
        things: Sequence[_Thing] = self._random.choices(kinds, weights)[0]
        return self._random.choice(things)


def simpler(setting: Setting) -> Iterator[Setting]:
    """It, without each thing in turn that may have been drawn for nothing."""
    lots = setting.circumstances
    yield from (replace(setting, circumstances=(*lots[:at], *lots[at + 1 :])) for at in range(len(lots)))
    for field, value in asdict(setting).items():
        if field not in ("plot", "focus", "circumstances", "improvised") and value != _USUAL[field]:
            yield replace(setting, **{field: _USUAL[field]})


def _leaves_something(role: Role) -> bool:
    """For another ability to build on."""
    return isinstance(role.part, Resolving | Replacement) or not role.part.zones <= {"battlefield"}


def _cued(gist: str) -> list[Plot]:
    gist = _NO_CUES.sub("", gist)
    return list(dict.fromkeys(one.plot for one in PLOTS if re.search(one.cue, gist)))


def _main_plots(role: Role) -> _Pool[Plot]:
    layout = role.card.layout if role.face else ""
    if layout == "prepare":
        return [(1, [attempts.plays_from("exile", put_there=False)])]
    if layout == "transform" and isinstance(role.part, Enchant):
        return [(1, [plots.stands])]
    if own := settings.own_plot(role.part):
        is_theirs = isinstance(role.part, Activated) and re.search("opponents? may activate", role.part.text)
        return [(1, [attempts.is_activated_by_the_opponent if is_theirs else own])]
    usual = [plots.stands, plots.arrives, combats.attacks, plots.dies]
    cue = _NO_CUES.sub("", settings.cue_of(role))
    likeliest = plots_for(cue)
    further = [one for one in _cued(cue) if one not in likeliest]
    return [(4, likeliest), (5, further), (1, usual), (0.5, _ALL_PLOTS)]


def _foci(role: Role, props: Props) -> _Pool[Focus]:
    fitting: list[Focus] = []
    for wanted in crowds.described_in(role.tree):
        fits = props.fitting(wanted.description) & props.in_zone[wanted.zones[0]]
        for owner in (ALEX, BIANCA) if props.says_what(wanted.description) else ():
            theirs = fits & props.owned[owner]
            fitting += [*props.members(theirs & -theirs), *props.members(theirs & props.made_up)]
    strongest = sorted(props.vanilla, key=lambda one: -int(one.power or 0))[:1]
    plain = [*props.vanilla[:2], *strongest, props.land_for("G"), props.saying(plots.BURN)]
    cued = [facts for cue, facts in BYSTANDERS if re.search(cue, role.gist)]
    others, bystanders = (
        [Extra(facts, "battlefield", owner) for facts in cards if facts for owner in (ALEX, BIANCA)]
        for cards in (plain, cued)
    )
    stand_ins = list(props.members(props.made_up & props.in_zone["battlefield"]))
    own = 3 if role.concerns_others else 12
    return [(own, [ITSELF]), (4, fitting), (3, others), (5, bystanders), (1, stand_ins)]
