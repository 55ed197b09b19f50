"""Prompts about effects: whether to take one, which applies first, and the order of triggers."""

from .... import protocol as p
from ..table import Table
from ..words import Json, tagged
from .asking import Ask, given, picked, picked_one, place_in, translates, yes_or_no


@translates("OpponentMayChoice", "TributeChoice", "RepeatDecision", "RevealUntilKeptChoice")
def _may(table: Table, data: Json) -> Ask:
    return yes_or_no(table, data, "DecideOptionalEffect", "accept")


@translates("UnlessPayment")
def _unless(table: Table, data: Json) -> Ask:
    return yes_or_no(table, data, "PayUnlessCost", "pay")


@translates("ReplacementChoice")
def _replacement(table: Table, data: Json) -> Ask:
    candidates = data["candidates"]
    if data["kind"]["type"] == "OptionalBranch":  # the effect, and then "Decline"
        return Ask(
            kind="accept",
            seat=data["player"],
            source=candidates[0]["source_id"] or None,
            translate=lambda choice: tagged("ChooseReplacement", index=int(not given(choice, p.Accept).yes)),
        )
    effects = tuple(
        _effect(table, index, each) for index, each in enumerate(_with_shields(table, candidates))
    )
    return Ask(
        kind="first",
        seat=data["player"],
        options=effects,
        translate=lambda choice: tagged("ChooseReplacement", index=place_in(effects, picked_one(choice))),
    )


def _with_shields(table: Table, candidates: list[Json]) -> list[Json]:
    """A shield that a spell or ability made has no source. Name it, if only one card can have made it."""
    resolved = table.events("EffectResolved", table.turn_start())
    makers = {event["source_id"] for event in resolved if event["kind"] == "PreventDamage"}
    makers -= {each["source_id"] for each in candidates}
    if len(makers) != 1:
        return candidates
    (maker,) = makers
    return [each | {"source_id": each["source_id"] or maker} for each in candidates]


@translates("OrderTriggers")
def _triggers(table: Table, data: Json) -> Ask:
    triggers = tuple(_effect(table, index, each) for index, each in enumerate(data["triggers"]))
    return Ask(
        kind="order",
        purpose="triggers",
        seat=data["player"],
        for_team=True,
        options=triggers,
        translate=lambda choice: tagged(
            "OrderTriggers", order=[place_in(triggers, id) for id in picked(choice)]
        ),
    )


def _effect(table: Table, index: int, effect: Json) -> p.Option:
    source = effect["source_id"]
    return p.Option(
        id=f"effect-{index + 1}",
        source=table.ids.of(source) if source else None,
        text=effect["description"].replace("~", effect["source_name"]),
    )
