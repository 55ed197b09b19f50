"""The table in words: as a case sets it up, or as an engine reports it."""

from collections.abc import Iterable
from itertools import groupby
from typing import get_args

from ... import protocol as p
from ..._cases.model import Case, Game
from ..._cases.names import Names
from ..._text import counted
from ..conversation import Conversation
from ..outcome import Seat, Table
from ..snapshot import Snapshot
from . import words

_ZONES: tuple[str, ...] = get_args(p.Zone)
_STATUSES = ("tapped", "attacking", "blocking", "flipped", "face_down", "phased_out", "transformed")


def starting_table(case: Case, game: Game, names: Names) -> Table:
    position = game.position
    things = [
        p.ObjectState(
            id=card.id,
            name=card.name,
            zone=card.zone,
            owner=card.owner,
            controller=card.controller,
            tapped=card.tapped,
            damage=card.damage,
            counters=card.counters,
            attached_to=card.attached_to,
            summoning_sick=card.summoning_sick,
            kind="token" if card.token else "card",
            power=int(card.facts.power) if card.facts and card.facts.power else None,
            toughness=int(card.facts.toughness) if card.facts and card.facts.toughness else None,
            commander=card.commander,
            casts=card.casts,
            transformed=card.transformed,
            face_down=card.face_down,
            protector=card.protector,
        )
        for card in position.cards
    ]
    seats = []
    for setup in position.players:
        facts = [] if setup.life is None else [f"{setup.life} life"]
        facts += _tallies(setup, names.display)
        facts += [] if setup.range is None else [f"range {setup.range}"]
        seats.append(
            Seat(
                setup.name,
                ", ".join(facts),
                _zones(case, setup.id, things, names.display, True),
                team=_team(position, setup.id),
                range=setup.range,
                active=setup.id == position.turn and position.step != "pregame",
            )
        )
    moment = f"{names.display(position.turn)}'s {words.STEPS[position.step]}"
    return Table("Before the game" if position.step == "pregame" else moment, tuple(seats))


def observed_table(game: Conversation, seen: Snapshot) -> Table:
    pending, name = seen.state.pending, game.name
    seats = tuple(
        Seat(
            name(player.id),
            summary(player, name),
            _zones(game.case, player.id, seen.state.objects, name, False),
            team=_team(game.position, player.id),
            range=player.range if isinstance(player.range, int) else None,
            active=player.id in pending.active,
            out=player.status in ("lost", "drew"),
        )
        for player in seen.state.players
    )
    moment = words.sentence(f"{words.when(pending, name)}; {words.waiting(pending, name)}")[:-1]
    return Table(moment, seats, tuple(map(name, pending.stack)))


def summary(player: p.PlayerState, name: words.Name) -> str:
    facts: list[str] = [player.status] if player.status and player.status != "playing" else []
    facts += [f"{player.life} life"] if isinstance(player.life, int) else []
    facts += _tallies(player, name)
    facts += [counted(len(player.emblems), "emblem")] if player.emblems else []
    facts += [f"range {player.range}"] if isinstance(player.range, int) else []
    facts += [f"mana {player.mana}"] if player.mana else []
    if player.decided_by and player.decided_by != player.id:
        facts.append(f"{name(player.decided_by)} decides")
    return ", ".join(facts)


def _tallies(player: p.PlayerSetup | p.PlayerState, name: words.Name) -> list[str]:
    facts = [f"{player.poison} poison"] if player.poison else []
    facts += [f"{count} {kind}" for kind, count in (player.counters or {}).items() if count]
    damage = player.commander_damage or {}
    return facts + [f"{amount} commander damage from {name(id)}" for id, amount in damage.items() if amount]


def _team(position: p.Position, player: str) -> int | None:
    return next((number for number, team in enumerate(position.teams, 1) if player in team), None)


def _zones(
    case: Case, player: str, things: Iterable[p.ObjectState], name: words.Name, start: bool
) -> dict[str, tuple[str, ...]]:
    held: dict[str, list[str]] = {zone: [] for zone in _ZONES if zone != "stack"}
    for thing in things:
        holder = (thing.zone == "battlefield" and thing.controller) or thing.owner
        if holder == player and thing.zone in held:
            held[thing.zone].append(_thing(case, thing, name, start))
    shown = {zone: tuple(words.counted(items)) for zone, items in held.items() if items}
    if held["library"]:  # its order matters, so only neighbours are folded
        shown["library"] = tuple(words.counted(run)[0] for _, run in groupby(held["library"]))
    return shown


def _thing(case: Case, thing: p.ObjectState, name: words.Name, start: bool) -> str:
    title = thing.name or name(thing.id)
    notes = [f'"{case.labels[thing.id]}"'] if thing.id in case.labels else []
    if thing.kind == "token" and not title.casefold().endswith("token"):
        notes.append("token")
    notes += ["commander"] if thing.commander else []
    notes += [f"cast {counted(thing.casts, 'time')}"] if thing.casts else []
    if thing.zone == "battlefield":
        if isinstance(thing.power, int) and isinstance(thing.toughness, int):
            notes.append(f"{thing.power}/{thing.toughness}")
        notes += [status.replace("_", " ") for status in _STATUSES if getattr(thing, status)]
        if thing.summoning_sick and (start or "Creature" in (thing.types or ())):
            notes.append("summoning sick")
        notes += [f"{thing.damage} damage"] if thing.damage else []
        notes += [f"{count} {kind}" for kind, count in (thing.counters or {}).items() if count]
        notes += [f"on {name(thing.attached_to)}"] if thing.attached_to else []
        notes += [f"protected by {name(thing.protector)}"] if thing.protector else []
        if thing.controller and thing.controller != thing.owner:
            notes.append(f"owned by {name(thing.owner)}")
    return f"{title} ({', '.join(notes)})" if notes else title
