"""What a generated case expects: all that the rules settle, whether it has changed or must stay as it was."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from .. import protocol as p
from ..protocol.examining import Trial, TrialStep, hidden_cards, is_compared
from .listing import Listing, Node, token_word

_ALWAYS = ("controller", "tapped", "keywords")
_OF_A_CREATURE = ("power", "toughness", "damage")
_OF_THE_CARD = ("supertypes", "types", "subtypes", "colors")
_IF_EVER = ("counters", "attached_to", "transformed", "face_down", "flipped", "phased_out")
_OF_A_TOKEN = (
    "controller",
    "types",
    "subtypes",
    "colors",
    "keywords",
    "power",
    "toughness",
    "tapped",
    "counters",
)
_ZONES = ("hand", "graveyard", "exile", "library", "battlefield")
# An engine that leaves these out can still show that it has played an ability.
_DISPENSABLE = ("shuffled", "emblems", "libraries", *_OF_THE_CARD)
# Engines word these as they like: "nonbasic landwalk", "protection from Goblins".
_ODDLY_WORDED = re.compile(r"protection from (?!(white|blue|black|red|green)$)|.* \w+walk$")


class Fact(NamedTuple):
    """One thing that is expected: `cards`, a reference, `power` and 3."""

    section: str
    holder: Any
    field: str
    value: Any
    is_new: bool


class Expecting:
    """`reported` are the fields that the other engine gives."""

    def __init__(self, trial: Trial, names: Listing, reported: frozenset[str], card: str) -> None:
        self._names, self._reported, self._card = names, reported, card
        self._last, self._about_sight = trial.before, trial.about_sight

    def facts(self, step: TrialStep | None) -> list[Fact]:
        """After that step, or at the start."""
        state, last = step.after if step else self._last, self._last
        self._last = state
        if isinstance(state.pending, p.GameOver):
            return [
                Fact("players", self._names.ref(one.id), "status", one.status, True) for one in state.players
            ]
        found = [
            *self._cards(state, last, step),
            *self._players(state, last, step),
            *self._counts(state, last),
            *self._sight(state, step),
        ]
        for field in ("monarch", "daytime"):
            if (value := getattr(state, field)) != getattr(last, field) and value:
                found.append(Fact("game", "", field, self._names.players.get(value, value), True))
        return [one for one in found if self._is_compared(one)]

    def _sight(self, state: p.State, step: TrialStep | None) -> Iterator[Fact]:
        """These count as new, since they are the point of the game."""
        for thing in hidden_cards(state) if self._about_sight else ():
            is_settled = not (step and step.shuffled and thing.zone in ("library", "hand"))
            if thing.id in self._names.cards and is_settled:
                viewers = self._names.refs(thing.visible_to or ())
                yield Fact("cards", self._names.ref(thing.id), "visible_to", viewers, True)

    def _is_compared(self, fact: Fact) -> bool:
        is_known = fact.field in self._reported or fact.field in _ZONES or fact.section == "count"
        return is_known or (fact.is_new and fact.field not in _DISPENSABLE)

    def _players(self, state: p.State, last: p.State, step: TrialStep | None) -> Iterator[Fact]:
        sizes, earlier = _sizes(state), _sizes(last)
        for player, was in zip(state.players, last.players, strict=True):
            name = self._names.ref(player.id)
            for field in ("life", "poison", "mana"):
                yield Fact(
                    "players",
                    name,
                    field,
                    getattr(player, field),
                    getattr(player, field) != getattr(was, field),
                )
            if player.counters != was.counters:
                counters = dict.fromkeys(was.counters or (), 0) | (player.counters or {})
                yield Fact("players", name, "counters", counters, True)
            if player.shuffled != was.shuffled:
                yield Fact("players", name, "shuffled", True, True)
            if player.emblems != was.emblems:
                yield Fact("players", name, "emblems", len(player.emblems or ()), True)
            for zone in _ZONES if player.status == "playing" else ():
                size: Any = sizes[player.id, zone]
                is_new = size != earlier[player.id, zone]
                if zone == "library" and "libraries" in self._reported and not (step and step.shuffled):
                    now, then = _library(state, player.id), _library(last, player.id)
                    if now != then[len(then) - len(now) :]:
                        size, is_new = self._names.several(now), True
                if zone != "library" or {"libraries", "library_size"} & self._reported:
                    yield Fact("players", name, zone, size, is_new)

    def _cards(self, state: p.State, last: p.State, step: TrialStep | None) -> Iterator[Fact]:
        names, earlier = self._names, {one.id: one for one in last.objects}
        for thing in state.objects:
            was = earlier.get(thing.id)
            if thing.id not in names.cards or was is None or (step and thing.id in step.unsettled):
                continue
            if (
                names.is_anonymous(thing.id)
                and names.cards[thing.id].name != self._card
                and not _stands_out(thing, was)
            ):
                continue
            if thing.zone == "library" and (was.zone == "library" or "libraries" not in self._reported):
                continue
            ref = names.ref(thing.id)
            yield Fact("cards", ref, "zone", thing.zone, thing.zone != was.zone)
            for field, value in self._fields(thing, was) if thing.zone == "battlefield" else ():
                is_new = was.zone == thing.zone and getattr(thing, field) != getattr(was, field)
                is_of_the_card = was.zone != thing.zone or step is None
                if is_new or field in (*_ALWAYS, *_OF_A_CREATURE, *_IF_EVER) or is_of_the_card:
                    yield Fact("cards", ref, field, value, is_new)
            if thing.zone == "exile" and thing.counters:
                yield Fact("cards", ref, "counters", thing.counters, thing.counters != was.counters)

    def _fields(self, thing: p.ObjectState, was: p.ObjectState) -> Iterator[tuple[str, Any]]:
        fields = [field for field in _IF_EVER if getattr(thing, field) or getattr(was, field)]
        if not thing.phased_out:
            fields += [
                *_ALWAYS,
                *_OF_THE_CARD,
                *(_OF_A_CREATURE if "Creature" in (thing.types or ()) else ()),
            ]
        for field in fields:
            value = self._value(thing, field)
            if field == "counters":
                value = dict.fromkeys(was.counters or (), 0) | value
            if value is not None:
                yield field, value

    def _value(self, thing: p.ObjectState, field: str) -> Any:
        """As a case writes it; None if engines may differ over it and both be right."""
        value = getattr(thing, field)
        if field in ("controller", "attached_to"):
            is_listed = value in self._names.cards or value in self._names.players
            return self._names.ref(value) if is_listed else None if value else "none"
        if field == "keywords":
            return None if any(map(_ODDLY_WORDED.match, value)) else list(filter(is_compared, value))
        if field == "subtypes" and len(value) > 20:  # every creature type
            return None
        return list(value) if isinstance(value, tuple) else value

    def _counts(self, state: p.State, last: p.State) -> Iterator[Fact]:
        now, then = self._kinds(state), self._kinds(last)
        for key, (kind, count) in now.items():
            yield Fact("count", kind, "is", count, key not in then or then[key][1] != count)

    def _kinds(self, state: p.State) -> dict[str, tuple[Node, int]]:
        """Tokens that are alike, and each player's tapped lands."""
        kinds: dict[str, tuple[Node, int]] = {}
        for thing in (one for one in state.objects if one.zone == "battlefield" and not one.phased_out):
            if thing.kind == "token":
                values = {
                    field: self._value(thing, field) for field in _OF_A_TOKEN if field in self._reported
                }
                kind = {"token": token_word(thing)} | {k: v for k, v in values.items() if v not in (None, {})}
                if not any(field in self._reported for field in ("name", "subtypes")):
                    continue
            elif thing.types == ("Land",) and {"types", "controller", "tapped"} <= self._reported:
                kind = {"types": ["Land"], "controller": self._value(thing, "controller"), "tapped": True}
            else:
                continue
            key = repr(kind)
            kinds[key] = kind, kinds.get(key, (kind, 0))[1] + (thing.kind == "token" or bool(thing.tapped))
        # A kind that names no counters also counts the tokens that have some.
        return {
            key: (
                kind,
                sum(
                    count
                    for other, count in kinds.values()
                    if all(other.get(k) == v for k, v in kind.items())
                ),
            )
            for key, (kind, _) in kinds.items()
        }


def _stands_out(land: p.ObjectState, was: p.ObjectState) -> bool:
    if was.zone != "battlefield":
        return land.zone == "battlefield"
    return land != was and replace(land, tapped=was.tapped, summoning_sick=was.summoning_sick) != was


def _sizes(state: p.State) -> Counter[tuple[Any, str]]:
    return Counter(
        (one.controller if one.zone == "battlefield" else one.owner, one.zone) for one in state.objects
    )


def _library(state: p.State, player: str) -> list[str]:
    return [one.id for one in state.objects if one.zone == "library" and one.owner == player]


def expect_step(facts: Iterable[Fact]) -> Node:
    expect: Node = {}
    for section, holder, field, value, _ in facts:
        if section == "count":
            expect.setdefault(section, []).append(holder | {field: value})
        elif section == "game":
            expect.setdefault(section, {})[field] = value
        else:
            expect.setdefault(section, {}).setdefault(holder, {})[field] = value
    return {"expect": expect}
