"""Reading an `expect`."""

from typing import Any

from .._input import Document, quoted
from .counters import read_counters, read_player_counters
from .expectations import (
    CardExpectation,
    CardFields,
    Contents,
    Count,
    Expect,
    GameFields,
    PlayerExpectation,
    PlayerFields,
)
from .mistakes import Mistake, Node
from .resolve import Resolver
from .roster import ZONES, player_id

_NOT_MANA = str.maketrans("", "", "{} ")
_NOTHING = GameFields()


def read_mana(text: str) -> str:
    return text.translate(_NOT_MANA).upper()


def read_expect(node: Node, line: int, document: Document, resolver: Resolver) -> Expect:
    players, cards = node.get("players", {}), node.get("cards", {})
    return Expect(
        line=line,
        game=_game(node["game"], resolver) if "game" in node else _NOTHING,
        players=tuple(
            PlayerExpectation(
                line=document.line(fields),
                player=player_id(resolver.roster, name, players, name, at_key=True),
                fields=_player(fields, resolver),
            )
            for name, fields in players.items()
        ),
        cards=tuple(
            CardExpectation(
                line=document.line(fields),
                card=resolver.object_in_key(cards, name),
                fields=_card(fields, resolver),
            )
            for name, fields in cards.items()
        ),
        counts=tuple(_count(count, document.line(count), resolver) for count in node.get("count", ())),
    )


def _contents(value: int | list[Any], resolver: Resolver) -> Contents:
    return value if isinstance(value, int) else resolver.items(value, players=False)


def _game(node: Node, resolver: Resolver) -> GameFields:
    fields = dict(node)
    for key, value in node.items():
        if key in ("turn", "priority"):
            fields[key] = resolver.player(node, key)
        elif key == "monarch":
            fields[key] = resolver.player_or_none(node, key)
        elif key == "daytime":
            fields[key] = None if value == "neither" else value
        elif key == "stack":
            fields[key] = _contents(value, resolver)
    return GameFields(**fields)


def _player(node: Node, resolver: Resolver) -> PlayerFields:
    fields = dict(node)
    for key, value in node.items():
        if key in ZONES:
            fields[key] = _contents(value, resolver)
        elif key == "mana":
            fields[key] = read_mana(value)
        elif key == "decided_by":
            fields[key] = resolver.player(node, key)
        elif key == "counters":
            fields[key] = read_player_counters(value)
        elif key == "commander_damage":
            fields[key] = resolver.commander_damage(value)
        elif key == "emblems" and isinstance(value, list):
            fields[key] = tuple(value)
    return PlayerFields(**fields)


def _card(node: Node, resolver: Resolver) -> CardFields:
    if node.get("zone") == "gone" and len(node) > 1:
        other = next(key for key in node if key != "zone")
        raise Mistake(node, other, f"a card that is gone has no {quoted(other)}; remove it", at_key=True)
    return CardFields(**_card_fields(node, resolver))


def _card_fields(node: Node, resolver: Resolver) -> Node:
    fields = dict(node)
    for key, value in node.items():
        match key:
            case "owner" | "controller":
                fields[key] = resolver.player(node, key)
            case "name":
                fields[key] = resolver.word(node, key)
            case "supertypes" | "types" | "subtypes":
                fields[key] = tuple(resolver.word(value, index) for index in range(len(value)))
            case "protector":
                fields[key] = resolver.player_or_none(node, key)
            case "blocks" | "targets":
                fields[key] = resolver.items(value, players=key == "targets")
            case "colors" | "abilities" | "modes":
                fields[key] = tuple(value)
            case "keywords":
                fields[key] = tuple(" ".join(keyword.lower().split()) for keyword in value)
            case "counters":
                fields[key] = read_counters(value)
            case "attached_to" | "attacks":
                nothing = value is None or (isinstance(value, str) and value.lower() == "none")
                fields[key] = None if nothing else resolver.ref(node, key)
            case "visible_to":
                fields[key] = tuple(resolver.player(value, index) for index in range(len(value)))
    return fields


def _count(node: Node, line: int, resolver: Resolver) -> Count:
    fields = _card_fields(node, resolver)
    number = fields.pop("is")
    token = resolver.word(node, "token") if fields.pop("token", None) else None
    ability = resolver.object(node, "ability") if fields.pop("ability", None) else None
    copy = resolver.object(node, "copy") if fields.pop("copy", None) else None
    zone = fields.setdefault("zone", "stack" if ability or copy else "battlefield")
    if copy and (token or ability or zone != "stack"):
        message = "copies are on the stack and are not tokens or abilities, so nothing could fit this count"
        raise Mistake(node, "copy", message)
    if ability and (token or zone != "stack"):
        raise Mistake(
            node, "ability", "abilities are on the stack and are not tokens, so nothing could fit this count"
        )
    return Count(
        line=line, number=number, fields=CardFields(**fields), token=token, ability=ability, copy=copy
    )
