"""Writing a position's players and cards into a saved state."""

from ... import protocol as p
from ...kit import LackingError
from .ids import Ids
from .words import Json, counter_to_phase, has_keyword

TURN = 13  # each of six players has had two turns


def seat_players(state: Json, position: p.Position, ids: Ids) -> None:
    shared = position.variant == "two-headed-giant"
    for setup in position.players:
        seat = ids.seat(setup.id)
        player = state["players"][seat]
        player.update(hand=[], library=[], drew_from_empty_library=False, turns_taken=2)
        if setup.life is not None:  # a team's life is the sum of its seats'
            player["life"] = (setup.life + seat % 2) // 2 if shared else setup.life
        counters = dict(setup.counters)
        poison = 0 if shared and seat % 2 else setup.poison  # and so is its poison
        player.update(poison_counters=poison, energy=counters.pop("energy", 0))
        if unknown := counters.keys() - {"experience", "rad", "ticket"}:
            raise LackingError(f"phase has no {min(unknown)} counters on players")
        player["player_counters"] = {kind.capitalize(): count for kind, count in counters.items()}
        state["commander_damage"] += [
            {"player": seat, "commander": ids.key(commander), "damage": damage}
            for commander, damage in setup.commander_damage.items()
        ]
    state["monarch"] = ids.seat(position.monarch) if position.monarch else None
    state["day_night"] = position.daytime and position.daytime.capitalize()


def place_cards(state: Json, position: p.Position, ids: Ids) -> None:
    numbers = {id: number for number, id in ids.cards.items()}
    state["command_zone"] = []
    for card in position.cards:
        if card.zone == "sideboard":  # a list of names, not objects
            continue
        thing = state["objects"][str(numbers[card.id])]
        thing["zone"] = card.zone.capitalize()
        thing["counters"] = {counter_to_phase(kind): count for kind, count in card.counters.items() if count}
        if card.commander and card.zone not in ("battlefield", "command"):  # its owner left it there (903.9)
            state.setdefault("commander_declined_zone_return", []).append(thing["id"])
        if card.casts:
            state["commander_cast_count"][str(thing["id"])] = card.casts
        if card.zone in ("hand", "library", "graveyard"):
            state["players"][thing["owner"]][card.zone].append(thing["id"])
            continue
        state["command_zone" if card.zone == "command" else card.zone].append(thing["id"])
        thing["timestamp"] = state["next_timestamp"]
        state["next_timestamp"] += 1
        if card.zone == "battlefield":
            _permanent(state, thing, card, ids)
        elif card.zone == "command" and position.variant == "planechase":
            state["planar_controller"] = ids.seat(card.controller or position.turn)
            thing["controller"] = thing["base_controller"] = state["planar_controller"]


def _permanent(state: Json, thing: Json, card: p.CardSetup, ids: Ids) -> None:
    controller = ids.seat(card.controller or card.owner)
    thing.update(
        controller=controller,
        base_controller=controller,
        tapped=card.tapped,
        damage_marked=card.damage,
        summoning_sick=card.summoning_sick,
        entered_battlefield_turn=TURN if card.summoning_sick else 1,
        echo_due=card.summoning_sick and has_keyword(thing, "echo"),
        is_token=card.token,
        chosen_attributes=_chosen(card, ids),
    )
    if card.facts:
        thing["name"] = thing["base_name"] = card.facts.name or " ".join((*card.facts.subtypes, "Token"))
        thing["printed_ref"] = thing["base_printed_ref"] = None
    for kind in card.counters.keys() & {"loyalty", "defense"}:
        thing[kind] = card.counters[kind]
    if card.attached_to:
        ((kind, host),) = ids.target(card.attached_to).items()
        thing["attached_to"] = {"type": kind, "data": host}
        if kind == "Object":
            state["objects"][str(host)]["attachments"].append(thing["id"])


def _chosen(card: p.CardSetup, ids: Ids) -> list[Json]:
    chosen = card.chosen or p.Chosen()
    player = card.protector or chosen.player
    lands = ("Plains", "Island", "Swamp", "Mountain", "Forest")
    types = ("Artifact", "Creature", "Enchantment", "Instant", "Land", "Planeswalker", "Sorcery")
    sort = "BasicLandType" if chosen.type in lands else "CardType" if chosen.type in types else "CreatureType"
    values = {
        "Color": chosen.color and chosen.color.capitalize(),
        sort: chosen.type,
        "CardName" if chosen.name in ids.names.values() else "Label": chosen.name,
        "Number": chosen.number,
        "Player": ids.seat(player) if player else None,
    }
    return [{"type": sort, "value": value} for sort, value in values.items() if value is not None]
