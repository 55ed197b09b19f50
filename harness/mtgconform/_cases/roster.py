"""The players and cards that a case lists, each given its id."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from .._cards import Cards, fold
from .._input import quoted, suggestion
from .._input.syntax import as_quoted
from ..protocol import CardFacts, Zone
from .mistakes import Key, Mistake, Mistakes, Node
from .tokens import token_facts

MOST_COPIES = 1_000
MOST_CARDS = 10_000

ZONES: dict[str, Zone] = {
    zone: zone
    for zone in ("hand", "battlefield", "graveyard", "exile", "library", "sideboard", "ante", "command")
}
_COUNTED = re.compile(r"([0-9]+) ?[x×]? +(\S.*)", re.DOTALL)
_RESERVED = ("next", "none")  # `advance: {turn: next}` and `attached_to: none`
_NO_DETAILS: Node = {}


class Listed(Struct):
    """One card, with the mapping that describes it (empty if only its name was given)."""

    id: str
    facts: CardFacts
    zone: Zone
    holder: str  # the player it is listed under
    owner: str
    node: Node

    @property
    def is_token(self) -> bool:
        return "token" in self.node or "token_copy" in self.node


@dataclass(slots=True)
class Roster:
    """Who and what is in the game. Names are looked up by their folded form."""

    players: dict[str, Node] = field(default_factory=dict)  # by id
    player_ids: dict[str, str] = field(default_factory=dict)
    cards: list[Listed] = field(default_factory=list)
    by_name: dict[str, list[Listed]] = field(default_factory=dict)
    labelled: dict[str, Listed] = field(default_factory=dict)
    pools: dict[str, dict[str, int]] = field(default_factory=dict)  # by player id
    facts: dict[str, CardFacts] = field(default_factory=dict)  # by printed name, pools included

    def card(self, id: str) -> Listed:
        return self.cards[int(id[1:]) - 1]


def split_count(text: str, container: Any, key: Key) -> tuple[int, str] | None:
    """The two parts of `3 Mountain`."""
    counted = _COUNTED.fullmatch(text) if text[:1].isdigit() else None
    if not counted:
        return None
    if len(counted[1]) > 15 or int(counted[1]) > MOST_COPIES:
        raise Mistake(container, key, f"over the limit of {MOST_COPIES:,} copies of a card; use fewer")
    if not int(counted[1]):
        raise Mistake(container, key, "the number of cards must be at least 1; remove this entry")
    return int(counted[1]), counted[2]


def rejoined(container: Any, key: Key) -> list[str]:
    """What an item of a list would be if a comma beside it were part of a name, likeliest first."""
    if not isinstance(container, list) or not isinstance(key, int):
        return []
    spans = [(key, key + 2), (key - 1, key + 1), (key, key + 3), (key - 1, key + 2), (key - 2, key + 1)]
    parts = [container[start:end] for start, end in spans if start >= 0 and end <= len(container)]
    return [", ".join(part) for part in parts if all(isinstance(item, str) for item in part)]


def comma_mistake(container: Any, key: Key, whole: str) -> Mistake:
    """Both halves of a name give the same mistake, at the first half."""
    first = next(
        (i for i in range(max(0, int(key) - 2), int(key)) if whole.startswith(f"{container[i]},")), key
    )
    return Mistake(container, first, f"a comma splits a name in two inside [ ]; {as_quoted(whole)}")


def read_roster(players: list[Node], cards: Cards, mistakes: Mistakes) -> Roster:
    roster = Roster()
    for number, player in enumerate(players, 1):
        roster.players[f"p{number}"] = player
        with mistakes:
            name = _free_name(player, "name", roster)
            roster.player_ids[name] = f"p{number}"
    for holder, player in roster.players.items():
        for zone, entries in player.items():
            if zone in ZONES:
                for index in range(len(entries)):
                    with mistakes:
                        _list_cards(entries, index, ZONES[zone], holder, roster, cards)
        if "pool" in player:
            pool = Counter[str]()
            for index in range(len(player["pool"])):
                with mistakes:
                    count, facts = _counted_card(player["pool"], index, roster, cards)
                    pool[facts.name] += count
            roster.pools[holder] = dict(pool)
    named = [(player, "name") for player in players] + [
        (card.node, "as") for card in roster.labelled.values()
    ]
    for node, key in named:
        if fold(node[key]) in roster.by_name:
            with mistakes:
                raise Mistake(
                    node, key, f"{quoted(node[key])} is also a card in this case; choose another name"
                )
    return roster


def _free_name(node: Node, key: str, roster: Roster) -> str:
    name = fold(node[key])
    if not name or name in _RESERVED:
        raise Mistake(node, key, f"{quoted(node[key])} can't be used as a name; choose another")
    if name in roster.player_ids or name in roster.labelled:
        raise Mistake(
            node, key, f"duplicate name: {quoted(node[key])} is already a player or label; choose another"
        )
    return name


def _list_cards(
    entries: list[Any], index: int, zone: Zone, holder: str, roster: Roster, cards: Cards
) -> None:
    node, owner = entries[index], holder
    container: Any = entries
    key: Key = index
    if isinstance(node, str):
        node = _NO_DETAILS
    else:
        container, key = node, next(key for key in ("card", "token", "token_copy") if key in node)
        if key != "card" and zone != "battlefield":
            raise Mistake(node, key, "a token lasts only on the battlefield; list it there", at_key=True)
    if key == "token":
        count, subtypes = split_count(node[key], node, key) or (1, node[key])
        facts = token_facts(subtypes, node)
    else:
        count, facts = _counted_card(container, key, roster, cards)
    if "owner" in node:
        owner = player_id(roster, node["owner"], node, "owner")
    alike = roster.by_name.setdefault(fold(facts.name), [])
    if len(alike) + count > MOST_COPIES:
        raise Mistake(container, key, f"over the limit of {MOST_COPIES:,} copies of a card; use fewer")
    if len(roster.cards) + count > MOST_CARDS:
        raise Mistake(container, key, f"over the limit of {MOST_CARDS:,} cards in a case; use fewer")
    face_up = zone == "battlefield" and not node.get("face_down")  # any card can be manifested (701.40a)
    if face_up and ("Instant" in facts.types or "Sorcery" in facts.types):
        raise Mistake(
            container, key, f"{facts.name} is not a permanent, so it can't be on the battlefield; move it"
        )
    for _ in range(count):
        card = Listed(f"c{len(roster.cards) + 1}", facts, zone, holder, owner, node)
        roster.cards.append(card)
        alike.append(card)
    if "as" in node:
        if count > 1:
            raise Mistake(node, "as", f"a label names one card, not {count}; list that one by itself")
        roster.labelled[_free_name(node, "as", roster)] = alike[-1]


def _counted_card(container: Any, key: Key, roster: Roster, cards: Cards) -> tuple[int, CardFacts]:
    count, name = 1, container[key]
    card = cards.find(name)  # first, since a few names start with a number
    if card is None and (counted := split_count(name, container, key)):
        count, name = counted
        card = cards.find(name)
    if card is None:
        raise _unknown_card(container, key, name, cards)
    roster.facts[card.name] = card.today
    return count, card.today


def _unknown_card(container: Any, key: Key, name: str, cards: Cards) -> Mistake:
    def known(text: str) -> bool:
        return cards.find(_COUNTED.sub(r"\2", text)) is not None

    joins = rejoined(container, key)
    if whole := next(filter(known, joins), None):
        return comma_mistake(container, key, whole)
    message = cards.missing(name[:200])
    # Without the card's facts, two unknown names side by side are all that shows a split one.
    if whole := next((whole for whole in joins if not any(map(known, whole.split(", ")))), None):
        message += f". If the comma is part of one name, {as_quoted(whole)}"
    return Mistake(container, key, message)


def player_id(roster: Roster, name: str, container: Any, key: Key, *, at_key: bool = False) -> str:
    found = roster.player_ids.get(fold(name))
    if found is None:
        fix = suggestion(name, (player["name"] for player in roster.players.values()))
        raise Mistake(container, key, f"there is no player {quoted(name)}; {fix}", at_key=at_key)
    return found
