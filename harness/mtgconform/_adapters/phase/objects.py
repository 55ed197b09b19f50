"""One of phase's objects in the protocol's terms."""

from msgspec import UNSET, UnsetType

from ... import protocol as p
from .table import Table
from .words import ZONES, Json, chain, counter_from_phase, keyword

_ABILITIES = ("abilities", "trigger_definitions", "replacement_definitions", "static_definitions")


def describe(table: Table, thing: Json, entry: Json | None) -> p.ObjectState:
    ids, number, types = table.ids, thing["id"], thing["card_types"]
    zone = "stack" if entry else ZONES[thing["zone"]]  # it says `Hand` until the spell is paid for
    made = number not in ids.cards
    copy = made and zone == "stack"
    host = thing["attached_to"]
    # phase keeps a Vehicle's printed numbers, and does not say if they count while it is no creature.
    dormant = zone == "battlefield" and "Creature" not in types["core_types"] and thing["power"] is not None
    # It shows one half of a split card, though its rules count the colours of both.
    halved = zone not in ("stack", "battlefield") and _is_split(thing)
    battle = "Battle" in types["core_types"]
    players = [each["value"] for each in thing.get("chosen_attributes", ()) if each["type"] == "Player"]
    return p.ObjectState(
        id=ids.of(number),
        zone=zone,
        owner=ids.players[thing["owner"]],
        kind="copy" if copy else "token" if made or thing.get("is_token") else "card",
        source=_original(table, number) if copy else None,
        name=thing["name"],
        controller=ids.players[thing["controller"]] if zone in ("battlefield", "stack", "command") else None,
        supertypes=tuple(types["supertypes"]),
        types=tuple(types["core_types"]),
        subtypes=tuple(types["subtypes"]),
        colors=UNSET if halved else tuple(color.lower() for color in thing["color"]),
        keywords=tuple(dict.fromkeys(map(keyword, thing["keywords"]))),
        power=UNSET if dormant else thing["power"],
        toughness=UNSET if dormant else thing["toughness"],
        loyalty=thing["loyalty"],
        tapped=thing["tapped"],
        flipped=thing["flipped"],
        face_down=thing["face_down"],
        phased_out=thing.get("phase_status", {}).get("status") == "PhasedOut",
        summoning_sick=thing.get("summoning_sick", False),
        damage=thing["damage_marked"],
        counters={counter_from_phase(kind): count for kind, count in thing["counters"].items()},
        attached_to=ids.of_target({host["type"]: host["data"]}) if host else None,
        mana_value=_mana_value(table, thing, zone),
        commander=thing.get("is_commander", False),
        casts=table.state()["commander_cast_count"].get(str(number), 0)
        if "commander_cast_count" in table.state()
        else UNSET,
        transformed=zone == "battlefield" and (thing["transformed"] or thing.get("modal_back_face", False)),
        # phase words abilities in its own way, so their text is no evidence. That there are none is.
        abilities=UNSET if any(thing[part] for part in _ABILITIES) else (),
        defense=thing.get("defense") if battle else None,
        protector=ids.players[players[0]] if battle and players else None,
        **_combat(table, number),
        **(choices(table, entry) if entry else {}),
    )


def _is_split(thing: Json) -> bool:
    return (thing.get("back_face") or {}).get("layout_kind") == "Split"


def _mana_value(table: Table, thing: Json, zone: p.Zone) -> int | UnsetType:
    """phase shows only costs. Where a rule makes the value differ from the cost's, it is unknown."""
    cost = thing["mana_cost"]
    shards = cost.get("shards", ())
    turned = (
        thing["transformed"]
        or thing["flipped"]
        or (cost["type"] == "NoCost" and "back_face" in thing and not thing["face_down"])
    )
    if turned or _is_split(thing) or ("X" in shards and zone == "stack"):
        return UNSET
    return int(cost.get("generic", 0)) + sum(2 if "Two" in shard else shard != "X" for shard in shards)


def _combat(table: Table, number: int) -> Json:
    if "combat" not in table.state():
        return {}
    ids, combat = table.ids, table.state()["combat"] or {"attackers": [], "blocker_to_attacker": {}}
    attack = next((each for each in combat["attackers"] if each["object_id"] == number), None)
    return {
        "attacking": attack is not None,
        "blocked": bool(attack and attack.get("blocked")),
        "attacks": ids.of_defender(attack["attack_target"]) if attack else None,
        "blocking": str(number) in combat["blocker_to_attacker"],
        "blocks": tuple(map(ids.of, combat["blocker_to_attacker"].get(str(number), ()))),
    }


def choices(table: Table, entry: Json) -> Json:
    """What was chosen for a spell or ability on the stack. phase does not keep the numbers of its modes."""
    parts = list(chain(entry["kind"]["data"].get("ability")))
    if not parts:
        return {}
    targets = tuple(table.ids.of_target(target) for part in parts for target in part["targets"])
    # A later instruction repeats the target that it refers back to.
    known = {"targets": targets} if len({*targets}) == len(targets) else {}
    return known | {"x": parts[0].get("chosen_x")}


def texts(thing: Json) -> list[str]:
    abilities = (each.get("definition", each) for part in _ABILITIES for each in thing[part])
    return [ability.get("description") or "" for ability in abilities]


def _original(table: Table, copy: int) -> str | None:
    copied = [event for event in table.events("SpellCopied") if event["object_id"] == copy]
    return table.ids.of(copied[-1]["original_id"]) if copied else None
