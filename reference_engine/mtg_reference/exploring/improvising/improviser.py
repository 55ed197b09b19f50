"""Playing games that are drawn by lot, within a budget, until each ability has mattered in one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from .. import mattering, settings
from ..props import Props
from ..role import Role
from ..scene import Scene, Setting
from ..stage import UNPLAYABLE
from .drawing_lots import Lots, simpler

# Work is counted in inputs to games, and not in time, so that a seed always gives the same result.
_WORK_AN_ABILITY = 3000
_WORK_A_CARD = 5000
_WORK_OF_A_DRAW = 1
_WORK_OF_A_START = 6


class Improviser:
    """`played` is kept up to date by the caller, so that one part can build on the game for another."""

    def __init__(self, props: Props, edition: str, seed: int, played: Sequence[tuple[Role, Setting]]) -> None:
        self._props, self._edition, self._seed, self._played = props, edition, seed, played
        self._work = Counter[str]()
        self._tried: set[tuple[Role, Setting]] = set()

    def finds(self, lacking: Sequence[tuple[Role, str]]) -> Iterator[tuple[Role, str, Setting]]:
        """Each part comes with the text of its whole ability, for which one game is enough."""
        random, lots = Random(f"{self._seed} {lacking[0][0].facts.name}"), dict[Role, Lots]()
        while lacking := [one for one in lacking if self._can_afford(one[1])]:
            for role, text in lacking:
                if role not in lots:
                    lots[role] = Lots(role, self._props, self._played, random)
                setting = lots[role].draw()
                if self._will_do(role, text, setting):
                    while plainer := next(
                        (one for one in simpler(setting) if self._will_do(role, text, one)), None
                    ):
                        setting = plainer
                    yield role, text, setting
                    lacking, lots = [one for one in lacking if one[1] != text], {}
                    self._tried.clear()
                    break

    def _can_afford(self, text: str) -> bool:
        return self._work[text] < _WORK_AN_ABILITY and self._work.total() < _WORK_A_CARD

    def _will_do(self, role: Role, text: str, setting: Setting) -> bool:
        self._work[text] += _WORK_OF_A_DRAW
        if (role, setting) in self._tried:
            return False
        self._tried.add((role, setting))
        scene = None
        try:
            scene = Scene(role, setting, self._props, self._seed)
            (settings.arrange if setting.sequel else settings.lead_up)(scene)
            table = scene.play(self._edition)
            is_played = mattering.plays(role, table) and not mattering.is_in_vain(role, table)
            return is_played and mattering.settled(table) is not None
        except UNPLAYABLE:
            return False
        finally:
            if scene and scene.table:
                self._work[text] += _WORK_OF_A_START + len(scene.table.inputs)
