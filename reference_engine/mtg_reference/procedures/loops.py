"""Loops of mandatory actions (104.4b, 801.16)."""

from ..events import ending
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..queries import influence
from ..table import rule

_RESOLUTIONS_BEFORE_WATCHING = 8
ENDLESS_CHECKS = 200
"""State-based actions that apply this often in a row never will stop, as when losing is replaced in vain."""


class Watch:
    """Spots a game that comes back to the same state while nobody acts or has anything to choose."""

    def __init__(self) -> None:
        self.start_over()

    def start_over(self) -> None:
        self._resolved: list[Player] = []
        self._seen: dict[object, int] = {}
        self._free_choices = -1

    async def ends_a_loop(self, game: Game, top: GameObject) -> bool:
        """Called before `top` resolves. If it closes a loop, those caught in it draw."""
        if game.free_choices != self._free_choices:
            self.start_over()
            self._free_choices = game.free_choices
        self._resolved.append(top.controller)
        if len(self._resolved) < _RESOLUTIONS_BEFORE_WATCHING:
            return False
        since = self._seen.setdefault(_fingerprint(game), len(self._resolved))
        involved = self._resolved[since:]
        if involved:
            self.start_over()
            await draw_for_loop(game, involved)
        return bool(involved)


@rule("104.4b")
async def draw_for_loop(game: Game, involved: list[Player]) -> None:
    await ending.draw(game, influence.caught_in_a_loop(game, involved))


def _fingerprint(game: Game) -> object:
    cards = [obj for obj in game.objects() if obj.kind != "ability"]
    waiting = [obj.announcement for obj in game.stack if obj.announcement]
    return (
        frozenset(
            (o.id, o.zone, o.controller, o.tapped, o.damage, *sorted(o.counters.items())) for o in cards
        ),
        tuple((one.ctx.source.id, one.ability.text, *(t.entity.id for t in one.targets)) for one in waiting),
        tuple((player.totals.life, player.totals.poison) for player in game.playing()),
    )
