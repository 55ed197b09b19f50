"""From the references that a case types to ids and descriptions."""

import re
from functools import cached_property
from typing import Any

from .._cards import fold
from .._input import nearest, quoted
from .mistakes import Key, Mistake, Node
from .names import yaml_text
from .references import Ability, Copy, Ref, Refs, Several, Token
from .roster import Listed, Roster, comma_mistake, player_id, rejoined, split_count

#: Card text writes these without a capital, so an effect can give one that no card seems to mention.
_TYPES_IN_SMALL_LETTERS = (
    *("Artifact", "Battle", "Creature", "Enchantment", "Instant", "Kindred", "Land", "Planeswalker"),
    *("Sorcery", "Basic", "Legendary", "Snow", "World"),
)
_CAPITALIZED = re.compile(r"[A-Z][\w'-]+")
_MOST_CANDIDATES = 8


class Resolver:
    """Each method reads `container[key]`, and raises a `Mistake` there if it names nothing or too much."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self._among: dict[str, tuple[str, ...]] = {}  # shared, since a list may say `1 Island` many times

    def player(self, container: Any, key: Key) -> str:
        return player_id(self.roster, container[key], container, key)

    def optional_player(self, node: Node, key: str) -> str | None:
        return self.player(node, key) if key in node else None

    def player_or_none(self, node: Node, key: str) -> str | None:
        return None if fold(node[key]) in ("none", "null") else self.player(node, key)

    def commander_damage(self, node: Node) -> dict[str, int]:
        """`{REF: 12}`, by the commander's id."""
        damage = {}
        for name, amount in node.items():
            id = self.object_in_key(node, name)
            if not self.roster.card(id).node.get("commander"):
                message = f"{quoted(name)} is no commander; list it with `commander: true`"
                raise Mistake(node, name, message, at_key=True)
            if id in damage:
                raise Mistake(node, name, "this commander is named twice; remove one", at_key=True)
            damage[id] = amount
        return damage

    def ref(self, container: Any, key: Key) -> Ref:
        """A player or an object."""
        value = container[key]
        return self.named(value, container, key) if isinstance(value, str) else self.described(value)

    def object(self, container: Any, key: Key) -> Ref:
        found = self.ref(container, key)
        self._require_object(found, container, key)
        return found

    def object_in_key(self, node: Node, key: str) -> str:
        found = self.named(key, node, key, at_key=True)
        self._require_object(found, node, key, at_key=True)
        return found

    def item(self, container: Any, key: Key, *, players: bool = True) -> Ref | Several:
        """An item of a list, where `4 Island` is allowed."""
        text = container[key]
        if (
            isinstance(text, str)
            and (counted := split_count(text, container, key))
            and not self._exists(text)
        ):
            count, name = counted
            if (folded := fold(name)) not in self._among:
                self._among[folded] = tuple(card.id for card in self._cards_called(folded))
            among = self._among[folded]
            if not among:
                raise self._unknown(name, container, key, at_key=False)
            if count > len(among):
                message = f"{quoted(text)} is more than the {len(among)} listed; list more or use fewer"
                raise Mistake(container, key, message)
            return Several(count=count, among=among, name=name)
        return self.ref(container, key) if players else self.object(container, key)

    def actor(self, node: Node, key: str) -> Ref | Several:
        """The card of an action, where `1 Island` is any one that fits."""
        found = self.item(node, key, players=False)
        if isinstance(found, Several) and found.count > 1:
            raise Mistake(node, key, f"`{key}` takes one card; write {quoted(f'1 {found.name}')} for any one")
        return found

    def items(self, values: list[Any], *, players: bool = True) -> Refs:
        return tuple([self.item(values, index, players=players) for index in range(len(values))])

    def named(self, text: str, container: Any, key: Key, *, at_key: bool = False) -> str:
        name = fold(text)
        if name in self.roster.player_ids:
            return self.roster.player_ids[name]
        found = self._cards_called(name)
        if len(found) == 1:
            return found[0].id
        if found:
            raise self._ambiguous(text, found, container, key, at_key=at_key)
        raise self._unknown(text, container, key, at_key=at_key)

    def described(self, node: Node) -> Ref:
        controller, nth = self.optional_player(node, "controller"), node.get("nth")
        if "copy" in node:
            return Copy(of=self.object(node, "copy"), controller=controller, nth=nth)
        if "ability" in node:
            return Ability(
                source=self.object(node, "ability"), text=node.get("text"), controller=controller, nth=nth
            )
        owner = self.optional_player(node, "owner")
        if "token" in node:
            return Token(name=self.word(node, "token"), controller=controller, owner=owner, nth=nth)
        text = node["card"]
        found = self._cards_called(fold(text))
        if not found:
            raise self._unknown(text, node, "card", at_key=False)
        found = [card for card in found if owner in (None, card.owner)]
        if not found:
            raise Mistake(node, "owner", f"{node['owner']} owns no {quoted(text)}; check the owner")
        if nth is None and len(found) > 1:
            raise self._ambiguous(text, found, node, "card", at_key=False)
        if (nth or 1) > len(found):
            raise Mistake(node, "nth", f"only {len(found)} of {quoted(text)} fit; `nth` counts from 1")
        return found[(nth or 1) - 1].id

    def word(self, container: Any, key: Key) -> str:
        """A name or type that may only come about in play, as a token's does, spelt as the cards spell it.

        It can't be checked against a list. But a near miss is an error, since a count of 0 would always hold.
        """
        text = " ".join(container[key].split())
        stem, suffix = (text[:-6], " Token") if text.lower().endswith(" token") else (text, "")
        if known := self._vocabulary.get(fold(stem)):
            return known + suffix
        if close := nearest(stem, self._vocabulary.values(), 0.82):
            raise Mistake(
                container, key, f"no card of this case mentions {quoted(stem)}; did you mean {quoted(close)}?"
            )
        return stem[:1].upper() + stem[1:] + suffix

    @cached_property
    def _vocabulary(self) -> dict[str, str]:
        words = ["Plains", "Incubator"]  # a card that incubates never names its token (111.10i)
        words += _TYPES_IN_SMALL_LETTERS
        tokens = [card.facts for card in self.roster.cards if "token" in card.node]
        for front in (*self.roster.facts.values(), *tokens):
            for face in (front, front.back) if front.back else (front,):
                words += [face.name, *face.supertypes, *face.types, *face.subtypes]
            if front.back:
                words.append(f"{front.name} // {front.back.name}")
        vocabulary = {fold(word): word for word in words}
        for front in (*self.roster.facts.values(), *tokens):
            text = f"{front.text} {front.back.text}" if front.back else front.text
            for word in _CAPITALIZED.findall(text):
                vocabulary.setdefault(word.lower(), word)
                stem = word.removesuffix("s").removesuffix("'")  # of "Goblins" or "Army's"
                vocabulary.setdefault(stem.lower(), stem)
        return vocabulary

    def _exists(self, text: str) -> bool:
        return fold(text) in self.roster.player_ids or bool(self._cards_called(fold(text)))

    def _cards_called(self, name: str) -> list[Listed]:
        roster = self.roster
        if alike := self._named(name):
            return alike
        if name in roster.labelled:
            return [roster.labelled[name]]
        for player, owner in roster.player_ids.items():
            for prefix in (f"{player}'s ", f"{player}' ") if name.startswith(player) else ():
                if name.startswith(prefix) and (alike := self._named(name[len(prefix) :])):
                    return [card for card in alike if card.owner == owner]
        return []

    def _named(self, name: str) -> list[Listed]:
        """The cards with this name, or with these two: `front // back`."""
        if alike := self.roster.by_name.get(name):
            return alike
        front, _, back = (part.strip() for part in name.partition("//"))
        alike = self.roster.by_name.get(front, [])
        return [card for card in alike if card.facts.back and fold(card.facts.back.name) == back]

    def _require_object(self, found: Ref, container: Any, key: Key, *, at_key: bool = False) -> None:
        if isinstance(found, str) and found in self.roster.players:
            name = quoted(self.roster.players[found]["name"])
            raise Mistake(container, key, f"{name} is a player; name a card here", at_key=at_key)

    def _owner(self, card: Listed) -> str:
        return str(self.roster.players[card.owner]["name"])

    def _ambiguous(
        self, text: str, found: list[Listed], container: Any, key: Key, *, at_key: bool
    ) -> Mistake:
        candidates = []
        for card in found[:_MOST_CANDIDATES]:
            owned = [other.id for other in found if other.owner == card.owner]
            name, owner = card.facts.name, self._owner(card)
            if "as" in card.node or len(owned) == 1:
                typed = card.node.get("as") or f"{owner}'s {name}"
            else:
                typed = (
                    f"{{card: {yaml_text(name)}, owner: {yaml_text(owner)}, nth: {owned.index(card.id) + 1}}}"
                )
            candidates.append(f"{typed} ({card.zone})")
        listed = ", ".join(candidates) + ", ..." * (len(found) > _MOST_CANDIDATES)
        fix = (
            f"write {quoted(f'1 {text}')} for any one" if isinstance(container, list) else "name one of them"
        )
        message = f"{quoted(text)} is ambiguous: it could be {listed}; {fix}, or label one with `as`"
        return Mistake(container, key, message, at_key=at_key)

    def _unknown(self, text: str, container: Any, key: Key, *, at_key: bool) -> Mistake:
        for whole in rejoined(container, key):
            if self._exists(whole) or self._exists(whole.lstrip("0123456789")):
                return comma_mistake(container, key, whole)
        roster = self.roster
        valid = [player["name"] for player in roster.players.values()]
        valid += [card.node["as"] for card in roster.labelled.values()]
        valid += {card.facts.name for card in roster.cards}
        if "'" in fold(text):
            valid += {f"{self._owner(card)}'s {card.facts.name}" for card in roster.cards}
        counted = split_count(text, container, key)
        if counted and self._exists(counted[1]):
            fix = f"a number goes only in a list, so write {{card: {yaml_text(counted[1])}, nth: 1}}"
        elif front := next(
            (f for f in roster.facts.values() if f.back and fold(f.back.name) == fold(text)), None
        ):
            fix = f"a card goes by its first face, so write {quoted(front.name)}; `face` picks the other"
        elif fold(text).endswith("plains") and "plains" not in roster.by_name:
            fix = "no reference matches a default library's Plains, so list the library"
        elif close := nearest(text, valid):
            fix = f"did you mean {quoted(close)}?"
        else:
            fix = "list the card under a player, or describe a token as {token: NAME}"
        return Mistake(container, key, f"nothing in this case is called {quoted(text)}; {fix}", at_key=at_key)
