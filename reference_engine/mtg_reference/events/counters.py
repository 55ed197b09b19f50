"""Counters on objects and players (122)."""

from ..model.events import LosesCounters, PutCounters
from ..model.game import Game
from ..model.objects import Entity, Player
from ..queries import values
from ..table import rule
from ..tracking import layers, triggers
from .carrying_out import carries_out


@carries_out(PutCounters)
@rule("122.1")
async def put(game: Game, events: list[PutCounters]) -> None:
    for event in events:
        _add(event.subject, event.kind, event.amount)
        event.subject.marks[f"{event.kind} counter at"] = game.tick()  # 613.7c
    layers.refresh(game)
    for event in events:
        triggers.notice(game, event)


def _add(entity: Entity, kind: str, amount: int) -> None:
    if isinstance(entity, Player) and kind == "poison":
        entity.totals.poison += amount
        return
    entity.counters[kind] = entity.counters.get(kind, 0) + amount
    if not entity.counters[kind]:
        del entity.counters[kind]


def remove(game: Game, entity: Entity, kind: str, amount: int, by: Player | None = None) -> int:
    """Gives how many there were to remove."""
    removed = min(amount, values.counters(entity, kind))
    if removed:
        _add(entity, kind, -removed)
        triggers.notice(game, LosesCounters(entity, kind, removed, values.counters(entity, kind), by))
    return removed
