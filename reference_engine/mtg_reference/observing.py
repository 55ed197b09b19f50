"""Reporting a game's state in the protocol's terms.

Reports are cached by all that they are made from. Handing out the same one again spares making it, and
spares the harness checking it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from msgspec import UNSET
from msgspec.structs import replace

from mtgconform.protocol import ObjectState, Pending, PlayerState, State, Status, Zone

from .model.characteristics import Characteristics
from .model.game import Game
from .model.objects import GameObject, Player, ids_of
from .rules import controlling, permanents, protection, visibility

_TEAM_VARIANTS = frozenset({"two-headed-giant", "emperor", "team-vs-team"})
_NO_COUNTERS: dict[str, int] = {}
_CONTROLLED_ZONES = frozenset({"battlefield", "stack", "command"})


def state(game: Game, pending: Pending) -> State:
    objects: list[ObjectState] = []
    for zone in game.zones.values():
        if zone:
            objects += _zone(game, zone)
    players = []
    for player in game.players:
        players.append(_player(game, player))
        for name, zone in player.zones.items() if player.present else ():
            if zone:
                objects += _library(game, zone) if name == "library" else _zone(game, zone)
    teams = dict.fromkeys([one.team for one in game.players]) if game.variant in _TEAM_VARIANTS else ()
    return State(
        pending=pending,
        players=tuple(players),
        objects=tuple(objects),
        variant=game.variant,
        teams=tuple(map(ids_of, teams)),
    )


def _player(game: Game, player: Player) -> PlayerState:
    return _player_report(
        player.id,
        player.totals.life,
        player.status,
        player.range,
        "".join(sorted(player.mana)) if player.mana else "",
        player.totals.poison,
        controlling.decider(game, player).id,
        player.shuffled,
        player.deck_legal,
    )


@lru_cache(maxsize=4096)
def _player_report(
    id: str,
    life: int,
    status: Status,
    range: int | None,
    mana: str,
    poison: int,
    decided_by: str,
    shuffled: bool,
    deck_legal: bool | None,
) -> PlayerState:
    return PlayerState(
        id=id,
        life=life,
        status=status,
        range=range,
        mana=mana,
        poison=poison,
        decided_by=decided_by,
        shuffled=shuffled,
        deck_legal=UNSET if deck_legal is None else deck_legal,
    )


def _library(game: Game, cards: list[GameObject]) -> Sequence[ObjectState]:
    """Most of a game is libraries of one card, over and over, that nobody is looking at."""
    values = cards[-1].now
    ids = [card.id for card in cards if card.now is values and not card.shown_to and card.kind == "card"]
    if len(ids) < len(cards) or values.loyalty is not None:
        return _zone(game, cards)
    return _all_alike(tuple(ids), values, cards[-1].owner.id, ids_of(visibility.viewers(game, cards[-1])))


@lru_cache(maxsize=1024)
def _all_alike(
    ids: tuple[str, ...], values: Characteristics, owner: str, viewers: tuple[str, ...]
) -> tuple[ObjectState, ...]:
    return tuple([_report(values, id, "library", owner, viewers) for id in ids])


def _zone(game: Game, objects: list[GameObject]) -> list[ObjectState]:
    zone, combat = objects[0].zone, game.combat
    phased_out = zone == "phased-out"
    if phased_out and not game.edition.phased_out_is_a_zone:
        zone = "battlefield"
    reports, as_usual = [], None  # who sees those that are neither hidden nor shown
    for obj in objects:
        if obj.face_down or obj.shown_to:
            viewers = ids_of(visibility.viewers(game, obj))
        elif as_usual is None:
            viewers = as_usual = ids_of(visibility.viewers(game, obj))
        else:
            viewers = as_usual
        report = _report(
            obj.now,
            obj.id,
            zone,
            obj.owner.id,
            viewers,
            obj.controller.id,
            obj.kind,
            obj.announcement.ctx.source.id if obj.announcement and obj.kind == "ability" else obj.copy_of,
            str(obj.chosen) if obj.chosen else None,
            permanents.loyalty(game, obj) if "Planeswalker" in obj.now.types else None,
            obj.tapped,
            obj.flipped,
            obj.face_down,
            phased_out,
            obj.summoning_sick,
            obj.damage,
            obj.attached_to.id if obj.attached_to else None,
            obj in combat.attacking,
            obj in combat.blocking,
        )
        reports.append(replace(report, counters=dict(obj.counters)) if obj.counters else report)
    return reports


@lru_cache(maxsize=16384)
def _report(
    values: Characteristics,
    id: str,
    zone: Zone,
    owner: str,
    viewers: tuple[str, ...],
    controller: str | None = None,
    kind: Literal["card", "token", "copy", "ability"] = "card",
    source: str | None = None,
    chosen: str | None = None,
    loyalty: int | None = None,
    tapped: bool = False,
    flipped: bool = False,
    face_down: bool = False,
    phased_out: bool = False,
    summoning_sick: bool = False,
    damage: int = 0,
    attached_to: str | None = None,
    attacking: bool = False,
    blocking: bool = False,
) -> ObjectState:
    has_size = "Creature" in values.types or zone != "battlefield"
    return ObjectState(
        id=id,
        zone=zone,
        owner=owner,
        controller=controller if zone in _CONTROLLED_ZONES else None,
        kind=kind,
        source=source,
        visible_to=viewers,
        name=values.name,
        supertypes=tuple(sorted(values.supertypes)),
        types=tuple(sorted(values.types)),
        subtypes=tuple(sorted(values.subtypes)),
        colors=tuple(sorted(values.colors)),
        keywords=tuple(sorted(protection.as_they_read(values.keywords, chosen))),
        power=values.power if has_size else None,
        toughness=values.toughness if has_size else None,
        loyalty=loyalty,
        tapped=tapped,
        flipped=flipped,
        face_down=face_down,
        phased_out=phased_out,
        summoning_sick=summoning_sick,
        damage=damage,
        counters=_NO_COUNTERS,
        attached_to=attached_to,
        attacking=attacking,
        blocking=blocking,
    )
