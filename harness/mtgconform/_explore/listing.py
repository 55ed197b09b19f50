"""The position of a made-up game as a case lists it, and what the case calls each thing in it."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import Any

import msgspec

from .. import protocol as p
from .._cards import slug
from .._play.references import is_token
from ..protocol.examining import Trial

Node = dict[str, Any]
_ZONES = ("hand", "battlefield", "graveyard", "exile", "command", "sideboard", "library")
_STATUS = ("tapped", "summoning_sick", "counters", "transformed", "face_down", "commander", "casts")


class InexpressibleError(Exception):
    """The case format has no way to say it."""


class Listing:
    """A card gets a label when it is first referred to, if its name and owner would not tell it apart."""

    def __init__(self, trial: Trial) -> None:
        self._position = position = trial.start.position
        self._daytime = trial.before.daytime  # daybound sets it as the game is set up
        self.cards = {card.id: card for card in position.cards}
        self.players = {player.id: player.name for player in position.players}
        self.basics = {facts.name for facts in trial.start.facts if "Basic" in facts.supertypes}
        self._named = Counter(card.name for card in position.cards)
        self._owned = Counter((card.owner, card.name) for card in position.cards)
        self._labels: dict[str, str] = {}
        self._made: dict[str, p.ObjectState] = {}
        self._present: set[str] = set()

    def see(self, now: p.State) -> None:
        """Learn of the tokens, copies and abilities that the next reference could be to."""
        made = {one.id: one for one in now.objects if one.id not in self.cards}
        self._made |= made
        self._present = set(made)

    def ref(self, id: str) -> Any:
        if id in self.players:
            return self.players[id]
        if id not in self.cards:
            return self._made_ref(id)
        card = self.cards[id]
        if self._named[card.name] == 1:
            return card.name
        if self._owned[card.owner, card.name] == 1:
            return f"{self.players[card.owner]}'s {card.name}"
        return self._labels.setdefault(id, f"{slug(card.name)}-{len(self._labels) + 1}")

    def refs(self, ids: Iterable[str]) -> list[Any]:
        return [self.ref(id) for id in ids]

    def is_anonymous(self, id: str) -> bool:
        """It is one of several basic lands, and nothing has singled it out."""
        return id in self.cards and self.cards[id].name in self.basics and id not in self._labels

    def several(self, ids: Iterable[str]) -> list[Any]:
        """With each run of anonymous lands as `3 Alex's Island`."""
        listed: list[Any] = []
        for key, run in groupby(ids, lambda id: self._plural(id) if self.is_anonymous(id) else None):
            alike = list(run)
            listed += [f"{len(alike)} {key}"] if key else self.refs(alike)
        return listed

    def _plural(self, id: str) -> str:
        name = self.cards[id].name
        is_shared = self._named[name] != self._owned[self.cards[id].owner, name]
        return f"{self.players[self.cards[id].owner]}'s {name}" if is_shared else name

    def _made_ref(self, id: str) -> Node:
        thing = self._made.get(id)
        if thing is None or (thing.kind != "token" and not thing.source):
            raise InexpressibleError
        if thing.source and thing.kind != "token":
            return {thing.kind: self.ref(thing.source)}
        word = token_word(thing)
        peers = [one.id for one in self._made.values() if one.id in self._present and is_token(one, word)]
        return {"token": word} | ({"nth": peers.index(id) + 1} if id in peers and len(peers) > 1 else {})

    def game(self) -> Node:
        """All that is not as a case has it by default."""
        position = self._position
        settings = {
            "variant": position.variant != "free-for-all" and position.variant,
            "turn": position.turn != position.players[0].id and self.ref(position.turn),
            "step": position.step != "main-1" and position.step,
            "monarch": position.monarch and self.ref(position.monarch),
            "daytime": self._daytime,
        }
        said = {key: value for key, value in settings.items() if value}
        return said if position.shuffle else said | {"shuffle": False}

    def seats(self) -> list[Node]:
        """Call it last, once every reference has been made."""
        for card in self.cards.values():
            if card.attached_to:
                self.ref(card.attached_to)
        return [self._seat(player) for player in self._position.players]

    def _seat(self, player: p.PlayerSetup) -> Node:
        usual = 40 if self._position.variant == "commander" else 20
        seat: Node = {"name": player.name} | ({} if player.life in (usual, None) else {"life": player.life})
        seat |= {key: value for key in ("poison", "counters") if (value := getattr(player, key))}
        for zone in _ZONES:
            entries = [
                self._entry(card)
                for card in self.cards.values()
                if (card.owner, card.zone) == (player.id, zone)
            ]
            if entries or zone == "library":  # which a case would otherwise fill
                seat[zone] = [
                    one for entry, run in groupby(entries) for one in _counted(entry, len(list(run)))
                ]
        return seat

    def _entry(self, card: p.CardSetup) -> str | Node:
        details = {key: value for key in _STATUS if (value := getattr(card, key))}
        if card.id in self._labels:
            details["as"] = self._labels[card.id]
        if card.attached_to:
            details["attached_to"] = self.ref(card.attached_to)
        if card.chosen:
            chosen = msgspec.to_builtins(card.chosen)
            details["chosen"] = chosen | (
                {"player": self.ref(chosen["player"])} if "player" in chosen else {}
            )
        kind = "token" if card.facts else "token_copy" if card.token else "card"
        return {kind: card.name, **details} if details or card.token else card.name


def _counted(entry: str | Node, count: int) -> list[str | Node]:
    return [f"{count} {entry}"] if count > 1 and isinstance(entry, str) else [entry] * count


def token_word(token: p.ObjectState) -> str:
    """Engines name tokens as they like, so a subtype is the surer word."""
    return token.subtypes[0] if token.subtypes else token.name or "token"
