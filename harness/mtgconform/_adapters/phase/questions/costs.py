"""Prompts about what is paid: optional and alternative costs, and creatures to tap."""

from dataclasses import replace

from .... import protocol as p
from ....kit import LackingError, RefusedError
from ..table import Table
from ..words import Json, has_keyword, mana_symbols, tagged
from .asking import TRANSLATORS, Ask, given, one_mode, one_object, picked, source_of, translates, yes_or_no
from .cards import select

_OPTIONAL = ("buyback", "bargain", "casualty", "conspire", "gift", "offspring", "replicate", "squad")


def is_alternative(table: Table, data: Json) -> bool:
    """phase has one prompt for "rather than pay" and for a choice between two additional costs."""
    own = table.object(data["pending_cast"]["object_id"]).get("additional_cost") or {}
    return bool(data["cost"]["type"] == "Choice" and own != data["cost"])


@translates("OptionalCostChoice")
def _optional(table: Table, data: Json) -> Ask:
    cost, source = data["cost"], data["pending_cast"]["object_id"]
    if cost["type"] == "Choice" and not is_alternative(table, data):
        return one_mode(table, data, 2, lambda index: tagged("DecideOptionalCost", pay=index == 0))
    ask = yes_or_no(table, data, "DecideOptionalCost", "pay")
    if cost["type"] == "Choice":
        return replace(ask, prompt="An alternative cost")
    detail = cost.get("data") or {}
    paid = (detail.get("costs") or [detail.get("cost") or {}])[0]
    words = [word for word in _OPTIONAL if has_keyword(table.object(source), word)]
    name = "Kicker" if cost["type"] == "Kicker" else " ".join(words).capitalize()
    ask = replace(ask, prompt=f"{name} {mana_symbols(paid['cost']) if paid.get('type') == 'Mana' else ''}")
    if "replicate" in words and data.get("origin") == "Other":
        raise LackingError("phase offers replicate's cost both before and after the targets are chosen")
    if not detail.get("repeatable"):
        return ask

    def is_offered() -> bool:
        kind, now = table.prompt()
        return kind == "OptionalCostChoice" and now["cost"] == cost

    def translate(choice: p.Choice) -> Json | None:
        for _ in range(given(choice, p.ChooseNumber).number):
            if not is_offered():
                raise RefusedError("phase does not offer to pay that so often")
            table.reply("DecideOptionalCost", pay=True)
        return tagged("DecideOptionalCost", pay=False) if is_offered() else None

    return replace(ask, kind="number", least=0, translate=translate)


@translates("ActivationCostOneOfChoice")
def _one_cost(table: Table, data: Json) -> Ask:
    return one_mode(
        table, data, len(data["costs"]), lambda index: tagged("ChooseActivationCostBranch", index=index)
    )


@translates("UnlessPaymentChooseCost", "ResolutionOptionalPaymentChoice")
def _one_cost_or_none(table: Table, data: Json) -> Ask:
    unless = table.prompt()[0] == "UnlessPaymentChooseCost"
    action = "ChooseUnlessCostBranch" if unless else "ChooseResolutionOptionalPaymentBranch"
    # In a resolution only the costs that can be paid are listed, each with its index.
    indexes = range(len(data["costs"])) if unless else [cost["index"] for cost in data["costs"]]
    moves = [tagged(action, choice=tagged("Pay", index=index)) for index in indexes]
    which = one_mode(table, data, len(moves), moves.__getitem__)
    if not unless and len(moves) > 1 and _is_forage(data["costs"]):
        which = _forage(table, which, moves)
    return Ask(
        kind="accept",
        seat=which.seat,
        source=which.source,
        translate=lambda choice: (
            which if given(choice, p.Accept).yes else tagged(action, choice=tagged("Decline"))
        ),
    )


def _is_forage(costs: list[Json]) -> bool:
    return [each["cost"]["type"] for each in costs] == ["Exile", "Sacrifice"] and "Food" in str(costs[1])


def _forage(table: Table, which: Ask, moves: list[Json]) -> Ask:
    """One pick out of all that phase offers for either way. What is picked says which way is meant."""

    def begin(move: Json) -> Ask:
        table.send(table.decider(which.seat), move)
        kind, data = table.prompt()
        if kind not in ("PayCost", "EffectZoneChoice"):
            raise LackingError(f"the adapter can't forage by way of phase's prompt {kind}")
        return TRANSLATORS[kind](table, data)

    def offered(move: Json) -> tuple[p.Option, ...]:
        mark = table.mark()
        things = begin(move).options
        table.roll_back(mark)
        return things

    def translate(choice: p.Choice) -> Json | Ask | None:
        is_food = any(food.id in picked(choice) for food in foods)
        return begin(moves[is_food]).translate(choice)

    cards, foods = map(offered, moves)
    return replace(which, kind="pick", options=cards + foods, least=1, most=3, translate=translate)


@translates("CrewVehicle", "SaddleMount")
def _crew(table: Table, data: Json) -> Ask:
    kind = table.prompt()[0]
    field = "vehicle_id" if kind == "CrewVehicle" else "mount_id"
    creatures = data["eligible_creatures"]
    return replace(
        select(table, data["player"], creatures, 1, len(creatures), data[field]),
        translate=lambda choice: tagged(
            kind, **{field: data[field]}, creature_ids=[*map(table.ids.key, picked(choice))]
        ),
    )


@translates("StationTarget")
def _station(table: Table, data: Json) -> Ask:
    ship = data["spacecraft_id"]
    ask = one_object(table, data, "eligible_creatures", "ActivateStation", "creature_id", spacecraft_id=ship)
    return replace(ask, source=ship)


@translates("HarmonizeTapChoice")
def _harmonize(table: Table, data: Json) -> Ask:
    return one_object(table, data, "eligible_creatures", "HarmonizeTap", "creature_id", optional=True)


@translates("CollectEvidenceChoice")
def _evidence(table: Table, data: Json) -> Ask:
    return select(table, data["player"], data["cards"], 1, len(data["cards"]), source_of(table, data))


@translates("BlightChoice", "BeholdChoice")
def _one_for_a_cost(table: Table, data: Json) -> Ask:
    things = data.get("creatures") or data["choices"]
    return select(table, data["player"], things, 1, 1, source_of(table, data))


@translates("SpliceOffer")
def _splice(table: Table, data: Json) -> Ask:
    """phase offers again after each card, and the protocol may name several at once."""
    ask = one_object(table, data, "eligible", "RespondToSpliceOffer", "card", optional=True)

    def translate(choice: p.Choice) -> Json | Ask | None:
        cards = picked(choice)
        for card in cards[:-1]:
            table.reply("RespondToSpliceOffer", card=table.ids.key(card))
        return ask.translate(p.Pick(ids=tuple(cards[-1:])))

    return replace(ask, most=len(ask.options), translate=translate)
