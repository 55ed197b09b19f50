"""A phase game's state in the protocol's terms. phase has no per-player view, so `visible_to` is left out."""

from collections import Counter
from collections.abc import Iterator

from msgspec import UNSET, UnsetType

from ... import protocol as p
from .objects import choices, describe, texts
from .setting_up import FORMATS
from .table import Table
from .waiting import BETWEEN_GAMES
from .words import MANA, Json


def observe(table: Table, position: p.Position, pending: p.Pending, shuffled: set[int]) -> p.State:
    ids, state = table.ids, table.state()
    between = table.prompt()[0] == BETWEEN_GAMES  # the state still holds the end of the previous game
    teams = dict.fromkeys(table.team(seat) for seat in range(len(ids.players)))
    return p.State(
        pending=pending,
        players=tuple(
            p.PlayerState(id=player.id, status="playing", range=None, shuffled=False)
            if between
            else _player(table, ids.seat(player.id), pending, shuffled)
            for player in position.players
        ),
        objects=(
            *(_listed(table, position, "library", "current_main") if between else _objects(table)),
            *_listed(table, position, "sideboard", "current_sideboard"),
        ),
        variant=next(ours for ours, its in FORMATS.items() if its == state["format_config"]["format"]),
        teams=tuple(tuple(ids.players[seat] for seat in team) for team in teams if len(team) > 1),
        **_designations(table),
    )


def _designations(table: Table) -> Json:
    state = table.state()
    if "combat" not in state:  # it is not the whole state
        return {}
    monarch, daytime = state.get("monarch"), state["day_night"]
    return {
        "monarch": None if monarch is None else table.ids.players[monarch],
        "daytime": daytime and daytime.lower(),
    }


def _player(table: Table, seat: int, pending: p.Pending, shuffled: set[int]) -> p.PlayerState:
    state, id = table.state(), table.ids.players[seat]
    team = [state["players"][member] for member in table.team(seat)]
    controller = state.get("turn_decision_controller")
    decider: str | UnsetType = UNSET
    if not isinstance(pending, p.GameOver) and id in pending.players:
        decider = pending.deciders[pending.players.index(id)]
    elif id not in pending.active:
        decider = id
    elif "combat" in state:  # it is the whole state
        decider = id if controller is None else table.ids.players[controller]
    counters = {
        "energy": state["players"][seat]["energy"],
        **state["players"][seat].get("player_counters", {}),
    }
    shuffles = (event for event in table.events("PlayerPerformedAction") if event["player_id"] == seat)
    return p.PlayerState(
        id=id,
        life=sum(member["life"] for member in team),
        poison=sum(member["poison_counters"] for member in team),
        status=_status(table, seat),
        range=state["format_config"]["range_of_influence"],
        mana="".join(MANA[unit["color"]] for unit in state["players"][seat]["mana_pool"]["mana"]),
        decided_by=decider,
        shuffled=seat in shuffled or any(event["action"] == "ShuffledLibrary" for event in shuffles),
        counters={kind.lower(): count for kind, count in counters.items() if count},
        commander_damage={
            table.ids.of(entry["commander"]): entry["damage"]
            for entry in state["commander_damage"]
            if entry["player"] == seat
        }
        if "commander_damage" in state
        else UNSET,
        emblems=UNSET  # phase keeps the Ring as a level, and not as an emblem
        if any(state.get("ring_level", {}).values())
        else tuple(
            " ".join(texts(thing))
            for thing in state["objects"].values()
            if thing.get("is_emblem") and thing["owner"] == seat
        ),
    )


def _status(table: Table, seat: int) -> p.Status:
    kind, data = table.prompt()
    out = table.state()["players"][seat]["is_eliminated"]
    if kind != "GameOver":
        return "lost" if out else "playing"
    if data["winner"] is not None:
        return "won" if seat in table.team(data["winner"]) else "lost"
    last = {event["player_id"] for event in table.events("PlayerEliminated", table.mark() - 1)}
    return "lost" if out and seat not in last else "drew"


def _objects(table: Table) -> Iterator[p.ObjectState]:
    state = table.state()
    things = {thing["id"]: thing for thing in state["objects"].values()}
    stack = {entry["id"]: entry for entry in state["stack"]}
    depth = {number: place for player in state["players"] for place, number in enumerate(player["library"])}
    for number in sorted(things, key=lambda number: (depth.get(number, -1), number)):
        thing = things[number]
        # phase has no "outside the game": what leaves with a player is put in exile.
        left = thing["zone"] == "Exile" and state["players"][thing["owner"]]["is_eliminated"]
        if not (left or thing.get("is_emblem")):
            yield describe(table, thing, stack.get(number))
    for number, entry in stack.items():
        if number not in things:
            controller = table.ids.players[entry["controller"]]
            yield p.ObjectState(
                id=table.ids.of(number),
                zone="stack",
                kind="ability",
                owner=controller,
                controller=controller,
                source=table.ids.of(entry["source_id"]) if entry["source_id"] else None,
                name=entry["kind"]["data"].get("description") or "",
                **choices(table, entry),
            )


def _listed(table: Table, position: p.Position, zone: p.Zone, part: str) -> Iterator[p.ObjectState]:
    """Cards that phase holds only as names and counts in a deck list."""
    left: Counter[tuple[str, str]] = Counter()
    for pool in table.state()["deck_pools"]:
        for entry in pool[part]:
            left[table.ids.players[pool["player"]], entry["card"]["name"]] += entry["count"]
    fetched = set(table.ids.cards.values()) if zone == "sideboard" else ()
    for card in position.cards:
        if card.zone == zone and card.id not in fetched and left[card.owner, card.name] > 0:
            left[card.owner, card.name] -= 1
            yield p.ObjectState(id=card.id, zone=zone, owner=card.owner, name=card.name, controller=None)
