"""Prompts of keyword actions and keyword abilities that have one of their own."""

from dataclasses import replace

from .... import protocol as p
from ....kit import LackingError, RefusedError
from ..table import Table
from ..words import Json, tagged
from .asking import (
    Ask,
    given,
    one_mode,
    one_object,
    options,
    picked,
    picked_one,
    source_of,
    translates,
    yes_or_no,
)
from .cards import select, wish


@translates("ProliferateChoice", "ChooseObjectsSelection")
def _any_number(table: Table, data: Json) -> Ask:
    return Ask(
        kind="pick",
        seat=data["player"],
        source=source_of(table, data),
        options=options(map(table.ids.of_target, data["eligible"])),
        least=data.get("min", 0),
        most=data.get("max") or len(data["eligible"]),
        translate=lambda choice: tagged("SelectTargets", targets=[*map(table.ids.target, picked(choice))]),
    )


@translates("TimeTravelChoice")
def _time_travel(table: Table, data: Json) -> Ask:
    """phase asks for all that lose a counter, and then for all that gain one."""
    pick = _any_number(table, data)

    def go_on(ids: tuple[str, ...], adding: tuple[bool, ...]) -> Ask | None:
        if len(adding) < len(ids):
            return Ask(
                kind="accept",
                seat=pick.seat,
                source=pick.source,
                prompt="Add a time counter?",
                translate=lambda choice: go_on(ids, (*adding, given(choice, p.Accept).yes)),
            )
        for half, adds in (("Remove", False), ("Add", True)):
            chosen = [table.ids.target(id) for id, yes in zip(ids, adding, strict=True) if yes == adds]
            kind, now = table.prompt()
            if kind == "TimeTravelChoice" and now["phase"] == half:
                table.reply("SelectTargets", targets=chosen)
            elif chosen:
                raise RefusedError(f"phase does not offer to {half.lower()} a time counter")
        return None

    return replace(pick, translate=lambda choice: go_on(picked(choice), ()))


@translates("PopulateChoice", "ExploreChoice")
def _one_permanent(table: Table, data: Json) -> Ask:
    permanents = data.get("valid_tokens") or data["choosable"]
    ask = select(table, data["player"], permanents, 1, 1, source_of(table, data))
    return replace(
        ask, translate=lambda choice: tagged("ChooseTarget", target=table.ids.target(picked_one(choice)))
    )


@translates("TopOrBottomChoice", "ClashCardPlacement")
def _top_or_bottom(table: Table, data: Json) -> Ask:
    """Asked as for a scry: the pick is of what goes to the bottom."""
    card = data.get("card") or data["object_id"]

    def translate(choice: p.Choice) -> Json:
        if picked(choice) not in ((), (table.ids.of(card),)):
            raise RefusedError("phase offers only the one card")
        return tagged("ChooseTopOrBottom", top=not picked(choice))

    return replace(select(table, data["player"], [card], 0, 1, source_of(table, data)), translate=translate)


@translates("ManifestDreadChoice")
def _manifest_dread(table: Table, data: Json) -> Ask:
    return select(table, data["player"], data["cards"], 1, 1, source_of(table, data))


@translates("LearnChoice")
def _learn(table: Table, data: Json) -> Ask:
    """phase offers the Lessons only once discarding has been declined."""

    def skip() -> Ask | None:
        table.reply("LearnDecision", choice=tagged("Skip"))
        kind, now = table.prompt()
        return wish(table, now) if kind == "OutsideGameChoice" else None

    def translate(choice: p.Choice) -> Json | Ask | None:
        if picked(choice) and p.Option(id=picked_one(choice)) not in lessons:
            card = table.ids.key(picked_one(choice))
            return tagged("LearnDecision", choice=tagged("Rummage", card_id=card))
        fetch = skip()
        return fetch.translate(choice) if fetch else None

    mark = table.mark()
    lessons = offer.options if (offer := skip()) else ()
    table.roll_back(mark)
    ask = select(table, data["player"], data["hand_cards"], 0, 1, source_of(table, data))
    return replace(ask, options=ask.options + lessons, translate=translate)


@translates("CommanderZoneChoice")
def _command_zone(table: Table, data: Json) -> Ask:
    return replace(yes_or_no(table, data, "DecideOptionalEffect", "accept"), source=data["commander_id"])


@translates("ExertChoice")
def _exert(table: Table, data: Json) -> Ask:
    return replace(yes_or_no(table, data, "ChooseExert", "exert"), source=data["attacker"])


@translates("EnlistChoice")
def _enlist(table: Table, data: Json) -> Ask:
    data = data | {"source_id": data["attacker"]}
    pick = one_object(table, data, "eligible", "ChooseEnlist", "target")
    return _if_accepted(pick, tagged("ChooseEnlist", target=None))


@translates("PairChoice")
def _soulbond(table: Table, data: Json) -> Ask:
    return one_object(table, data, "choices", "ChoosePair", "partner", optional=True)


@translates("CipherEncodeChoice")
def _cipher(table: Table, data: Json) -> Ask:
    pick = one_object(table, data, "creatures", "CipherEncode", "creature")
    return _if_accepted(pick, tagged("CipherEncode", creature=None))


def _if_accepted(then: Ask, otherwise: Json) -> Ask:
    return Ask(
        kind="accept",
        seat=then.seat,
        source=then.source,
        translate=lambda choice: then if given(choice, p.Accept).yes else otherwise,
    )


@translates("MutateMergeChoice")
def _mutate(table: Table, data: Json) -> Ask:
    return one_mode(
        table, data, 2, lambda index: tagged("ChooseMutateMergeSide", side=("Top", "Bottom")[index])
    )


@translates("ChooseRingBearer")
def _ring_bearer(table: Table, data: Json) -> Ask:
    return one_object(table, data, "candidates", "ChooseRingBearer", "target")


@translates("UntapChoice")
def _may_stay_tapped(table: Table, data: Json) -> Ask:
    permanent = data["candidates"][0]
    return Ask(
        kind="accept",
        seat=data["player"],
        source=permanent,
        prompt="Untap it?",
        translate=lambda choice: tagged(
            "ChooseUntap", object_id=permanent, untap=given(choice, p.Accept).yes
        ),
    )


@translates("ChooseUntapSubset")
def _untap_some(table: Table, data: Json) -> Ask:
    if sum("MaxUntap" in str(thing["static_definitions"]) for thing in table.game.battlefield()) > 1:
        raise LackingError(
            "the adapter can't make one pick of phase's prompts for several limits on untapping"
        )
    return select(table, data["player"], data["group"], data["max"], data["max"], None)
