"""What a case expects, in words."""

from collections.abc import Iterator
from typing import Any

from ..._cases.expectations import Count, Expect
from ..._text import counted
from .deeds import Display, listed
from .words import STEPS, series

_PLACES = {
    "battlefield": "on the battlefield",
    "stack": "on the stack",
    "exile": "in exile",
    "command": "in the command zone",
    "ante": "in the ante",
    "phased-out": "in the phased-out zone",
    "gone": "gone from the game",
}
_STATUSES = {"playing": "is still playing", "lost": "has lost", "won": "has won", "drew": "has drawn"}


def tell_expected(name: Display, expect: Expect) -> Iterator[str]:
    for field, value in expect.game.named():
        yield _game_fact(name, field, value)
    for player in expect.players:
        facts = series(_player_fact(name, *field) for field in player.fields.named())
        yield f"{name(player.player)} {facts}"
    for card in expect.cards:
        yield f"{name(card.card)} {series(_card_fact(name, *f) for f in card.fields.named())}"
    for count in expect.counts:
        yield f"the number of {tell_counted(name, count)} is {count.number}"


def tell_counted(name: Display, count: Count) -> str:
    things = f"{count.token.removesuffix(' Token')} tokens" if count.token else "objects"
    if count.ability:
        things = f"abilities of {name(count.ability)}"
    if count.copy:
        things = f"copies of {name(count.copy)}"
    facts = [_card_fact(name, field, value) for field, value in count.fields.named() if field != "zone"]
    return f"{things} {_place(str(count.fields.zone))}{f' (each {series(facts)})' if facts else ''}"


def _game_fact(name: Display, field: str, value: Any) -> str:
    match field:
        case "turn":
            return f"it is {name(value)}'s turn"
        case "step":
            return f"it is the {STEPS[value]}"
        case "priority":
            return f"{name(value)} has priority"
        case "monarch":
            return f"{name(value) if value else 'nobody'} is the monarch"
        case "daytime":
            return f"it is {value or 'neither day nor night'}"
        case "over":
            return "the game is over" if value else "the game is not over"
        case _:
            return f"the stack holds {_contents(name, value, 'object')}" if value else "the stack is empty"


def _player_fact(name: Display, field: str, value: Any) -> str:
    match field:
        case "life" | "poison":
            return f"has {value} {field}"
        case "counters":
            return _card_fact(name, field, value)
        case "commander_damage":
            return "has taken " + series(f"{n} commander damage from {name(id)}" for id, n in value.items())
        case "emblems" if isinstance(value, tuple) and value:
            return "has " + series(f'an emblem with "{words}"' for words in value)
        case "emblems":
            return f"has {counted(value or 0, 'emblem')}"
        case "status":
            return _STATUSES[value]
        case "mana":
            return f"has {value or 'nothing'} in their mana pool"
        case "decided_by":
            return f"has their decisions made by {name(value)}"
        case "shuffled":
            return "has shuffled" if value else "has not shuffled"
        case "deck_legal":
            return "has a legal deck" if value else "has an illegal deck"
        case "battlefield":
            return f"controls {_contents(name, value, 'permanent')}"
        case _:
            return f"has {_contents(name, value, 'card')} {_place(field, 'their')}"


def _card_fact(name: Display, field: str, value: Any) -> str:
    match field:
        case "zone":
            return f"is {_place(value)}"
        case "name":
            return f"is named {value}" if value else "has no name"
        case "owner" | "controller":
            return f"is {'owned' if field == 'owner' else 'controlled'} by {name(value)}"
        case "attached_to":
            return f"is attached to {name(value) if value else 'nothing'}"
        case "visible_to":
            return f"can be seen by {listed(name, value, 'nobody')}"
        case "attacks":
            return f"is attacking {name(value) if value else 'nothing'}"
        case "blocks" | "targets":
            return f"{field} {listed(name, value)}"
        case "protector":
            return f"is protected by {name(value) if value else 'nobody'}"
        case "commander":
            return f"is {'' if value else 'not '}a commander"
        case "casts":
            return f"has been cast {counted(value, 'time')} from the command zone"
        case "abilities" if value:
            return "has " + series(f'an ability with "{words}"' for words in value)
        case "abilities":
            return "has no abilities, keywords aside"
        case "x" if value is not None:
            return f"has X = {value}"
        case "damage":
            return f"has {value} damage"
        case "counters":
            return "has " + series(counted(count, f"{kind} counter") for kind, count in value.items())
    if isinstance(value, bool):
        return f"is {'' if value else 'not '}{field.replace('_', ' ')}"
    if value is None or value == ():
        return f"has no {field}"
    shown = ", ".join(map(str, value)) if isinstance(value, tuple) else value
    return f"has {field.replace('_', ' ')} {shown}"


def _contents(name: Display, value: Any, noun: str) -> str:
    if isinstance(value, int):
        return counted(value, noun)
    return f"exactly {listed(name, value)}" if value else "nothing"


def _place(zone: str, whose: str = "the") -> str:
    return _PLACES.get(zone, f"in {whose} {zone}")
