"""Reporting a game's state in the protocol's terms."""

from functools import lru_cache

from msgspec import UNSET
from msgspec.structs import replace

from mtgconform.protocol import ObjectState, Pending, PlayerState, State

from .model.abilities import Ability, Keyword
from .model.characteristics import COLOR_OF, Characteristics
from .model.context import Context
from .model.game import Game
from .model.objects import GameObject, Player, ids_of
from .model.tree import Spoken
from .queries import commanders, deciding, values, visibility
from .queries.commanders import Commanders
from .tracking import daytime
from .wordings.monarch import Monarchy

_TEAM_VARIANTS = frozenset({"two-headed-giant", "emperor", "team-vs-team"})
_CONTROLLED_ZONES = frozenset({"battlefield", "stack", "command"})


def state(game: Game, pending: Pending) -> State:
    teams = dict.fromkeys(one.team for one in game.players) if game.variant in _TEAM_VARIANTS else ()
    return State(
        pending=pending,
        players=tuple(_player(game, player) for player in game.players),
        objects=tuple([_object(game, obj) for obj in game.objects() if obj.kind != "emblem"]),
        variant=game.variant,
        daytime=daytime.now(game),
        monarch=ruler.id if (ruler := game.part(Monarchy).monarch) else None,
        teams=tuple(map(ids_of, teams)),
    )


def _player(game: Game, player: Player) -> PlayerState:
    emblems = [obj for obj in game.zones["command"] if obj.kind == "emblem" and obj.owner is player]
    return PlayerState(
        id=player.id,
        life=player.totals.life,
        status=player.status,
        range=player.range,
        mana="".join(sorted(one.type for one in player.mana)),
        poison=player.totals.poison,
        decided_by=deciding.decider(game, player).id,
        shuffled=player.shuffled,
        deck_legal=UNSET if player.deck_legal is None else player.deck_legal,
        counters=dict(player.counters),
        commander_damage=dict(game.part(Commanders).damage.get(player, {})),
        emblems=tuple(" ".join(one.text for one in emblem.now.abilities) for emblem in emblems),
    )


def _object(game: Game, obj: GameObject) -> ObjectState:
    """Most of a game is unseen basic lands in libraries. The harness checks the very same value only once."""
    is_filler = obj.zone == "library" and "Basic" in obj.now.supertypes and not obj.now.abilities
    could_be_seen = game.searches or obj.shown_to or obj.modifiers or obj.owner.modifiers
    if not is_filler or could_be_seen or obj.counters or obj.face_down:
        return _afresh(game, obj)
    if not (earlier := _reports_of(obj.id, obj.owner.id, obj.kind, obj.now)):
        earlier.append(_afresh(game, obj))
    return earlier[0]


@lru_cache(maxsize=4096)
def _reports_of(*filler: object) -> list[ObjectState]:
    """A place for the first report of such a card. As a cache, it is emptied when a fault is put in force."""
    return []


def _afresh(game: Game, obj: GameObject) -> ObjectState:
    combat, said, phased_out = game.combat, obj.announcement, obj.zone == "phased-out"
    zone = "battlefield" if phased_out and not game.edition.phased_out_is_a_zone else obj.zone
    power, toughness = values.size(obj)
    attacked = combat.attacking.get(obj)
    return replace(
        _of_ability(said.ability.text) if said and obj.kind == "ability" else _characteristics(obj.now),
        id=obj.id,
        zone=zone,
        owner=obj.owner.id,
        controller=obj.controller.id if zone in _CONTROLLED_ZONES else None,
        kind=obj.kind,
        source=said.ctx.source.id if said and obj.kind == "ability" else obj.copy_of,
        visible_to=ids_of(visibility.viewers(game, obj)),
        keywords=_keywords(game, obj) if obj.now.abilities else (),
        power=power,
        toughness=toughness,
        loyalty=values.loyalty(obj),
        mana_value=values.mana_value(obj),
        commander=commanders.is_commander(game, obj),
        casts=game.part(Commanders).casts.get(obj.id, 0),
        defense=values.defense(obj),
        protector=obj.protector.id if obj.protector else None,
        tapped=obj.tapped,
        flipped=obj.flipped,
        face_down=obj.face_down,
        transformed=bool(obj.face) and zone == "battlefield",
        phased_out=phased_out,
        summoning_sick=obj.summoning_sick,
        damage=obj.damage,
        counters=dict(obj.counters),
        attached_to=obj.attached_to.id if obj.attached_to else None,
        attacking=obj in combat.attacking,
        attacks=attacked.id if attacked else None,
        blocked=obj in combat.blockers_of,
        blocking=obj in combat.blocking,
        blocks=ids_of(combat.blocking.get(obj, ())),
        targets=ids_of(one.entity for one in said.targets) if said else (),
        modes=tuple(n + 1 for n in said.modes) if said and len(said.ability.body.modes) > 1 else (),
        x=said.ctx.x if said else None,
    )


@lru_cache(maxsize=4096)
def _characteristics(now: Characteristics) -> ObjectState:
    return ObjectState(
        id="-",
        zone="exile",
        owner="-",
        name=now.name,
        supertypes=tuple(sorted(now.supertypes)),
        types=tuple(sorted(now.types)),
        subtypes=tuple(sorted(map(str, now.subtypes | now.creature_types))),
        colors=tuple(sorted(color for color in COLOR_OF.values() if color in now.colors)),
        abilities=tuple(dict.fromkeys(one.text for one in now.abilities if not isinstance(one, Keyword))),
    )


def _of_ability(text: str) -> ObjectState:
    """On the stack it has its text and no other characteristics (405.4)."""
    return replace(_characteristics(Characteristics()), abilities=(text,) if text else ())


def _keywords(game: Game, obj: GameObject) -> tuple[str, ...]:
    """With any choice filled in. If none was made, that keyword is left out (607.5a)."""
    ctx = Context(game, obj, obj.controller, Ability())
    labels = [
        [one.said(ctx) if isinstance(one, Spoken) else one for one in keyword.label]
        for keyword in obj.now.having(Keyword)
    ]
    return tuple(sorted({"".join(map(str, label)).lower() for label in labels if all(label)}))
