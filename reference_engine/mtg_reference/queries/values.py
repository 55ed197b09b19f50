"""The numbers that an object has."""

from ..model.characteristics import read_mana_cost
from ..model.objects import Entity, GameObject, Player
from ..table import rule


@rule("208.1", "208.3", "301.7b", "302.4c")
def size(obj: GameObject) -> tuple[int | None, int | None]:
    """Its power and toughness. A permanent has them only while it is a creature."""
    if obj.zone == "battlefield" and "Creature" not in obj.now.types:
        return None, None  # 208.3, 301.7a, 302.4
    return obj.now.power, obj.now.toughness


@rule("107.2", "208.5")
def power(obj: GameObject) -> int:
    return size(obj)[0] or 0


@rule("107.2", "208.5")
def toughness(obj: GameObject) -> int:
    return size(obj)[1] or 0


@rule("118.8d", "118.9c", "202.3", "202.3a", "202.3b", "202.4")
def mana_value(obj: GameObject) -> int:
    cost = read_mana_cost(obj.now.mana_cost or obj.now.cost_for_mana_value or "")
    total = cost.total
    if obj.zone == "stack" and obj.announcement:
        total += cost.xs * obj.announcement.ctx.x  # 107.3g, 202.3e
    return total


@rule("122.1e", "209.1", "306.5a", "306.5c")
def loyalty(obj: GameObject) -> int | None:
    """Its counters on the battlefield, and the printed number elsewhere."""
    if "Planeswalker" not in obj.now.types:
        return None
    return obj.counters.get("loyalty", 0) if obj.zone == "battlefield" else obj.now.loyalty


@rule("122.1g", "210.1", "310.4a", "310.4c")
def defense(obj: GameObject) -> int | None:
    if "Battle" not in obj.now.types:
        return None
    return obj.counters.get("defense", 0) if obj.zone == "battlefield" else obj.now.defense


def counters(entity: Entity, kind: str | None) -> int:
    """How many of that kind it has, or of all kinds."""
    has = (
        entity.counters | {"poison": entity.totals.poison} if isinstance(entity, Player) else entity.counters
    )
    return has.get(kind, 0) if kind else sum(has.values())


def kinds_of_counter(entity: Entity) -> list[str]:
    return [kind for kind in dict.fromkeys((*entity.counters, "poison")) if counters(entity, kind)]
