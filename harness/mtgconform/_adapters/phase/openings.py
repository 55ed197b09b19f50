"""The move with which an action begins. phase has a kind of move for each of several keywords."""

from ... import protocol as p
from ...kit import Announcement, LackingError, RefusedError
from .abilities import ability_index, keyword_meant
from .objects import texts
from .questions import Ask
from .questions.asking import options, picked_one
from .table import Table
from .words import Json, has_keyword, tagged

_FROM_THE_HAND = ("suspend", "plot", "foretell")
_TURNING_UP = ("morph", "megamorph", "disguise", "manifest", "cloak")
_BY_RETURNING = {"sneak": "CastSpellAsSneak", "web-slinging": "CastSpellAsWebSlinging"}


def opening(table: Table, seat: int, action: p.Cast | p.Activate | p.Special) -> Json | Ask:
    """The move; or a question, where the move has to name a creature that the protocol asks for."""
    parts = Announcement.of(action)
    thing = table.object(table.ids.key(parts.object))
    if isinstance(action, p.Cast):
        return _cast(table, seat, thing, parts)
    if isinstance(action, p.Special):
        return _special(table, thing, parts)
    match keyword_meant(thing, parts.ability):
        case "crew":
            return tagged("CrewVehicle", vehicle_id=thing["id"], creature_ids=[])
        case "saddle":
            return tagged("SaddleMount", mount_id=thing["id"], creature_ids=[])
        case "station":
            return tagged("ActivateStation", spacecraft_id=thing["id"])
    if granted := _granted(table, thing):
        return granted
    index = ability_index(thing, parts.ability)
    if (thing["abilities"][index].get("cost") or {}).get("type") == "NinjutsuFamily":
        return _returning(table, seat, thing, "ActivateNinjutsu", ninjutsu_object_id=thing["id"])
    return tagged("ActivateAbility", source_id=thing["id"], ability_index=index)


def _granted(table: Table, thing: Json) -> Json | None:
    """An ability that a card gains outside the battlefield is not listed on it, but only among the moves."""
    if thing["zone"] == "Battlefield" or any(each["kind"] == "Activated" for each in thing["abilities"]):
        return None
    offers = table.offers("ActivateAbility", source_id=thing["id"])
    return tagged("ActivateAbility", **offers[0]) if len(offers) == 1 else None


def _cast(table: Table, seat: int, thing: Json, parts: Announcement) -> Json | Ask:
    number, card = thing["id"], thing["card_id"]
    if parts.using in _BY_RETURNING:
        return _returning(table, seat, thing, _BY_RETURNING[parts.using], hand_object=number, card_id=card)
    if parts.using == "airbend" and thing["zone"] != "Exile":
        raise RefusedError(f"in phase, {thing['name']} is not in exile")
    if parts.using == "alternative" and (free := table.offers("CastSpellForFree", object_id=number)):
        return tagged("CastSpellForFree", **free[0])
    mode = tagged("Auto" if parts.pay is None else "Manual")
    return tagged("CastSpell", object_id=number, card_id=card, targets=[], payment_mode=mode)


def _returning(table: Table, seat: int, thing: Json, kind: str, **data: object) -> Ask:
    def move(creature: int) -> Json:
        return tagged(kind, **data, creature_to_return=creature)

    creatures = [
        each["id"] for each in table.game.battlefield() if "Creature" in each["card_types"]["core_types"]
    ]
    able = [creature for creature in creatures if table.allows(table.decider(seat), move(creature))]
    if not able:
        raise RefusedError("phase takes it with no creature now")
    return Ask(
        kind="pick",
        seat=seat,
        source=thing["id"],
        options=options(map(table.ids.of, able)),
        translate=lambda choice: move(table.ids.key(picked_one(choice))),
    )


def _special(table: Table, thing: Json, parts: Announcement) -> Json:
    number = thing["id"]
    using = parts.using or _only_special_action(thing)
    if using in _TURNING_UP:
        return tagged("TurnFaceUp", object_id=number, x=parts.x or 0)
    if using == "unlock":
        second = parts.face is not None and parts.face == (thing.get("back_face") or {}).get("name")
        return tagged("UnlockRoomDoor", object_id=number, door="Right" if second else "Left")
    if using == "foretell":
        return tagged("Foretell", object_id=number, card_id=thing["card_id"])
    if using not in _FROM_THE_HAND:
        raise LackingError(f"the adapter can't tell phase which special action of {thing['name']} is meant")
    if not has_keyword(thing, using):
        if granted := _granted(table, thing):
            return granted
        raise RefusedError(f"in phase, {thing['name']} has no {using}")
    # phase makes an activated ability of these.
    for index, ability in enumerate(thing["abilities"]):
        if ability["effect"].get("counter_type") == "time" or "Plotted" in str(ability["effect"]):
            return tagged("ActivateAbility", source_id=number, ability_index=index)
    raise LackingError(f"phase gives {thing['name']} no action for its {using}")


def _only_special_action(thing: Json) -> str | None:
    if thing["face_down"] or any(has_keyword(thing, word) for word in _TURNING_UP):
        return "morph"
    if "Room" in thing["card_types"]["subtypes"]:
        return "unlock"
    if thing["zone"] == "Battlefield" and not texts(thing):  # no other could come from a blank permanent
        return "morph"
    return next((word for word in _FROM_THE_HAND if has_keyword(thing, word)), None)
