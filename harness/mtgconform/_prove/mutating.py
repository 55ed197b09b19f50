"""How many of a random sample of an engine's faults the cases catch, whatever rules they cite."""

import random
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from .._cases.model import Case
from .._reports.terminal_style import Terminal
from .._run.selection import stable_hash
from .._text import counted, one_line
from .model import FaultProof
from .report import told
from .trials import Bench, Playing, Trial

_FIRST_GAMES, _MOST_GAMES = 4, 128  # in one trial


class Fate(Struct):
    id: str
    description: str
    rules: dict[str, tuple[str, ...]]
    status: Literal["caught", "crashed", "survived"] = "survived"
    games: int = 0  # how many reach it
    message: str = ""  # of the game that it spoilt


class Survey(Struct, kw_only=True):
    """As `mutate --json` writes it."""

    format: int = 1
    seed: int
    faults: int  # how many the engine has
    games: int  # how many pass on the whole engine
    sample: list[Fate]

    def having(self, status: str) -> list[Fate]:
        return [one for one in self.sample if one.status == status]


def survey(bench: Bench, cases: Sequence[Case], size: int, seed: int) -> Survey:
    faults = bench.description.faults
    drawn = sorted(random.Random(seed).sample(faults, min(size, len(faults))), key=lambda fault: fault.id)
    ids = frozenset(fault.id for fault in drawn)
    games = [one for case in cases if not case.contested for one in bench.games_of(case)]
    games.sort(key=lambda playing: stable_hash(playing.game.id))
    followed = zip(games, bench.follow([(game, ids) for game in games]), strict=True)
    passing = [(game, seen) for game, seen in followed if seen.outcome.verdict == "pass"]
    fates = {one.id: Fate(one.id, one.description, one.rules) for one in drawn}
    left = {}
    for id, fate in fates.items():
        left[id] = _likeliest_first([game for game, seen in passing if seen.reaches(id)], fate)
        fate.games = len(left[id])
    width = _FIRST_GAMES
    while trials := [Trial(id, tuple(games[:width])) for id, games in left.items() if games]:
        for (id, _, _), spoilt in zip(trials, bench.try_faults("Breaking rules", trials), strict=True):
            left[id] = [] if spoilt else left[id][width:]
            if spoilt:
                fates[id].status = "caught" if spoilt[0].verdict == "fail" else "crashed"
                fates[id].message = spoilt[0].message
        width = min(2 * width, _MOST_GAMES)
    return Survey(seed=seed, faults=len(faults), games=len(passing), sample=list(fates.values()))


def _likeliest_first(games: list[Playing], fault: Fate) -> list[Playing]:
    return sorted(
        games, key=lambda one: set(fault.rules.get(one.edition, ())).isdisjoint(one.case.rules[one.edition])
    )


def survey_lines(found: Survey, terminal: Terminal) -> Iterator[str]:
    caught, survivors = len(found.having("caught")), found.having("survived")
    for one in survivors:
        reach = (
            f"It passes the {counted(one.games, 'game')} that it could change."
            if one.games
            else "No game reaches it."
        )
        text = f"{told(FaultProof(one.id, one.description, one.rules))}. {reach}"
        yield from terminal.wrap(f"{terminal.mark('fail', 'survived')}  ", one_line(text))
    whole = caught + len(survivors)
    yield ""
    yield from terminal.wrap(
        "",
        f"Caught {caught} of the {counted(whole, 'fault')} that did not crash ({caught / (whole or 1):.1%}). "
        f"The seed {found.seed} drew {len(found.sample)} of {found.faults:,}, "
        f"and {counted(found.games, 'game')} pass on the whole engine.",
    )
