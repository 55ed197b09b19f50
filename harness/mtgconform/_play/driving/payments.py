"""A case's `pay` as the protocol has it."""

from collections.abc import Sequence

from ... import protocol as p
from ..._cases import steps as s
from ..._cases.references import Ref, Several
from ..conversation import Conversation
from ..references import spread


def payments(game: Conversation, by: str, pay: Sequence[s.Payment] | None) -> tuple[p.Payment, ...] | None:
    if pay is None:
        return None
    groups = {zone: iter(_choose(game, by, pay, zone)) for zone in ("battlefield", "graveyard")}
    found: list[p.Payment] = []
    for item in pay:
        match item:
            case s.PayLife():
                found.append(p.PayLife(amount=item.amount))
            case s.PayPool():
                found.append(p.PayPool(mana=item.mana))
            case s.PayMana():
                found += [p.PayMana(source=id, mana=item.mana) for id in next(groups[_zone(item)])]
            case s.PayConvoke():
                found += [p.PayConvoke(creature=id) for id in next(groups[_zone(item)])]
            case s.PayWith():
                found += [p.PayWith(keyword=item.keyword, object=id) for id in next(groups[_zone(item)])]
    return tuple(found)


def _choose(game: Conversation, by: str, pay: Sequence[s.Payment], zone: str) -> list[list[str]]:
    """The objects of each payment from this zone. `2 Island` takes the player's own untapped ones there."""

    def unfit(id: str) -> bool:
        thing = game.look().objects.get(id)
        if thing is None or thing.zone != zone:
            return True
        return bool(thing.tapped) or (thing.controller or thing.owner) != by

    return spread(game, [ref for item in pay if _zone(item) == zone and (ref := _object(item))], unfit)


def _zone(item: s.Payment) -> str:
    return "graveyard" if isinstance(item, s.PayWith) and item.keyword == "delve" else "battlefield"


def _object(item: s.Payment) -> Ref | Several | None:
    match item:
        case s.PayMana():
            return item.source
        case s.PayConvoke():
            return item.creature
        case s.PayWith():
            return item.object
    return None
