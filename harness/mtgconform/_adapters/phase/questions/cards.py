"""Prompts to pick, order or split cards and permanents."""

from collections.abc import Iterable
from dataclasses import replace

from .... import protocol as p
from ....kit import LackingError, RefusedError
from ..table import Table
from ..words import Json, tagged
from .asking import Ask, given, options, picked, picked_one, place_in, source_of, translates
from .playing import play

_EXPLORING = ("Library", "Graveyard")  # where the card stays or goes


def select(table: Table, seat: int, cards: Iterable[int], least: int, most: int, source: int | None) -> Ask:
    return Ask(
        kind="pick",
        seat=seat,
        source=source,
        options=options(map(table.ids.of, cards)),
        least=least,
        most=most,
        translate=lambda choice: _selection(table, choice),
    )


def _selection(table: Table, choice: p.Choice) -> Json:
    return tagged("SelectCards", cards=[table.ids.key(id) for id in picked(choice)])


@translates("SearchChoice", "DiscardChoice", "ChooseFromZoneChoice", "ConniveDiscard")
def _some_cards(table: Table, data: Json) -> Ask:
    fewer = data.get("up_to") or data.get("allows_partial_find")
    least = data.get("min_count", 0) if fewer else data["count"]
    return select(table, data["player"], data["cards"], least, data["count"], source_of(table, data))


@translates("EffectZoneChoice")
def _cards_for_an_effect(table: Table, data: Json) -> Ask:
    if data.get("effect_kind") != "CastFromZone":
        return _some_cards(table, data)
    casts: dict[int, Json | None] = {card: tagged("SelectCards", cards=[card]) for card in data["cards"]}
    return play(table, data, casts, tagged("SelectCards", cards=[]) if data.get("up_to") else None)


@translates("SearchPartitionChoice")
def _partition(table: Table, data: Json) -> Ask:
    count = data["primary_count"]
    return select(table, data["player"], data["cards"], count, count, source_of(table, data))


@translates("DiscardToHandSize")
def _hand_size(table: Table, data: Json) -> Ask:
    return select(table, data["player"], data["cards"], data["count"], data["count"], None)


@translates("RevealChoice", "WardDiscardChoice", "WardSacrificeChoice", "UnlessBounceChoice")
def _one_card(table: Table, data: Json) -> Ask:
    cards = data.get("cards") or data.get("permanents", ())
    return select(table, data["player"], cards, 0 if data.get("optional") else 1, 1, source_of(table, data))


@translates("PayCost")
def _cost(table: Table, data: Json) -> Ask:
    if "AmongObjects" in str(data.get("kind")):
        raise LackingError("the adapter can't say how counters are removed from among several permanents")
    least = data["min_count"] or data["count"]
    return select(table, data["player"], data["choices"], least, data["count"], source_of(table, data))


@translates("DigChoice")
def _dig(table: Table, data: Json) -> Ask:
    count, source = data["keep_count"], source_of(table, data)
    if (
        len(data["cards"]) == 1
        and data["up_to"]
        and (data.get("kept_destination"), data.get("rest_destination")) == _EXPLORING
    ):
        return Ask(  # yes puts the card in the graveyard
            kind="accept",
            seat=data["player"],
            source=source,
            translate=lambda choice: tagged(
                "SelectCards", cards=[] if given(choice, p.Accept).yes else data["cards"]
            ),
        )
    if data.get("kept_destination") == "Library" and count == len(data["cards"]):  # all go back, in order
        return _order(table, data["player"], data["cards"], source)
    return select(
        table, data["player"], data["selectable_cards"], 0 if data["up_to"] else count, count, source
    )


@translates("RevealUntilBottomOrder", "RippleBottomOrder")
def _bottom_order(table: Table, data: Json) -> Ask:
    return _order(table, data["player"], data["cards"], source_of(table, data))


def _order(table: Table, seat: int, cards: Iterable[int], source: int | None) -> Ask:
    return Ask(
        kind="order",
        purpose="library",
        seat=seat,
        source=source,
        options=options(map(table.ids.of, cards)),
        translate=lambda choice: _selection(table, choice),
    )


@translates("ScryChoice", "SurveilChoice")
def _scry(table: Table, data: Json) -> Ask:
    """The pick is of those that leave the top. phase wants those that stay, in order."""
    seat, cards, source = data["player"], data["cards"], source_of(table, data)

    def translate(choice: p.Choice) -> Json | Ask:
        leaving = {table.ids.key(id) for id in picked(choice)}
        if not leaving <= {*cards}:
            raise RefusedError("phase does not offer that card")
        staying = [card for card in cards if card not in leaving]
        return (
            _order(table, seat, staying, source) if len(staying) > 1 else tagged("SelectCards", cards=staying)
        )

    return replace(select(table, seat, cards, 0, len(cards), source), translate=translate)


@translates("OutsideGameChoice")
def wish(table: Table, data: Json) -> Ask:
    ids = table.ids
    entries = [
        choice["source"]["data"] for choice in data["choices"] if choice["source"]["type"] == "Sideboard"
    ]
    indexes = {entry["card"]["name"]: entry["sideboard_index"] for entry in entries}
    offered = {
        card.id: indexes[card.name]
        for card in ids.sideboard
        if ids.seat(card.owner) == data["player"]
        and card.name in indexes
        and card.id not in ids.cards.values()
    }

    def translate(choice: p.Choice) -> Json:
        if not offered.keys() >= {*picked(choice)}:
            raise RefusedError("phase does not offer that card")
        ids.cards.update(enumerate(picked(choice), table.state()["next_object_id"]))
        selections = [tagged("Sideboard", sideboard_index=offered[id]) for id in picked(choice)]
        return tagged("ChooseOutsideGameCards", selections=selections)

    return Ask(
        kind="pick",
        seat=data["player"],
        source=source_of(table, data),
        options=options(offered),
        least=0 if data.get("up_to") else data["count"],
        most=data["count"],
        translate=translate,
    )


@translates("MultiTargetSelection")
def _several(table: Table, data: Json) -> Ask:
    least, most = data["min_targets"], data["max_targets"]
    return select(table, data["player"], data["legal_targets"], least, most, source_of(table, data))


@translates("ChooseLegend")
def _legend(table: Table, data: Json) -> Ask:
    return Ask(
        kind="pick",
        seat=data["player"],
        options=options(map(table.ids.of, data["candidates"])),
        translate=lambda choice: tagged("ChooseLegend", keep=table.ids.key(picked_one(choice))),
    )


@translates("DamageSourceChoice")
def _damage_source(table: Table, data: Json) -> Ask:
    return Ask(
        kind="pick",
        seat=data["player"],
        source=source_of(table, data),
        options=options(map(table.ids.of, data["options"])),
        translate=lambda choice: tagged("ChooseDamageSource", source=table.ids.key(picked_one(choice))),
    )


@translates("SeparatePilesPartition")
def _split(table: Table, data: Json) -> Ask:
    def translate(choice: p.Choice) -> Json:
        piles = [[table.ids.key(id) for id in pile] for pile in given(choice, p.Split).piles]
        if len(piles) != 2 or sorted(piles[0] + piles[1]) != sorted(data["eligible"]):
            raise RefusedError("phase takes one pile, and makes the other of all the rest")
        return tagged("SubmitPilePartition", pile_a=piles[0])

    cards = options(map(table.ids.of, data["eligible"]))
    return Ask(
        kind="piles", seat=data["player"], source=source_of(table, data), options=cards, translate=translate
    )


@translates("SeparatePilesChoice")
def _pile(table: Table, data: Json) -> Ask:
    piles = tuple(
        p.Option(id=name, members=tuple(map(table.ids.of, data["current"][name])))
        for name in ("pile_a", "pile_b")
    )
    return Ask(
        kind="pile",
        seat=data["player"],
        source=source_of(table, data),
        options=piles,
        translate=lambda choice: tagged("ChoosePile", pile=tagged("AB"[place_in(piles, picked_one(choice))])),
    )
