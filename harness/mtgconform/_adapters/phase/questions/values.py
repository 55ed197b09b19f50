"""Prompts for a mode, a number, a colour, a name or a player."""

import re
from dataclasses import replace

from .... import protocol as p
from ....kit import RefusedError
from ..table import Table
from ..words import Json, tagged
from .asking import Ask, given, one_mode, options, picked_one, place_in, source_of, translates

# Choices of two effects that the protocol asks as yes or no: fabricate and endure, and champion.
_YES_OR_NO = (("PutCounter", "Token"), ("ChangeZone", "Sacrifice"))


@translates("ModeChoice", "AbilityModeChoice")
def _modes(table: Table, data: Json) -> Ask:
    modal, unavailable = data["modal"], data.get("unavailable_modes", ())
    return Ask(
        kind="mode",
        seat=data["player"],
        source=source_of(table, data),
        options=options(str(index + 1) for index in range(modal["mode_count"]) if index not in unavailable),
        least=modal["min_choices"],
        most=modal["max_choices"],
        translate=lambda choice: tagged(
            "SelectModes", indices=[_unsigned(mode - 1) for mode in given(choice, p.ChooseModes).modes]
        ),
    )


@translates("ChooseOneOfBranch")
def _branch(table: Table, data: Json) -> Ask:
    ask = one_mode(table, data, len(data["branches"]), lambda index: tagged("ChooseBranch", index=index))
    effects = {branch["effect"]["type"]: index for index, branch in enumerate(data["branches"])}
    yes, no = next((pair for pair in _YES_OR_NO if effects.keys() == {*pair}), (None, None))
    if yes is None:
        return ask
    return replace(
        ask,
        kind="accept",
        options=(),
        translate=lambda choice: tagged(
            "ChooseBranch", index=effects[yes if given(choice, p.Accept).yes else no]
        ),
    )


@translates("VoteChoice")
def _vote(table: Table, data: Json) -> Ask:
    if candidates := options(map(table.ids.of, data.get("candidate_objects") or ())):
        return Ask(
            kind="pick",
            seat=data["player"],
            source=source_of(table, data),
            options=candidates,
            translate=lambda choice: tagged(
                "SubmitVoteCandidate", candidate_index=place_in(candidates, picked_one(choice))
            ),
        )
    return Ask(
        kind="name",
        seat=data["player"],
        source=source_of(table, data),
        options=options(data["options"]),
        translate=lambda choice: tagged("ChooseOption", choice=given(choice, p.ChooseName).name),
    )


def _amount(table: Table, data: Json, action: str, field: str) -> Ask:
    return Ask(
        kind="number",
        seat=data["player"],
        source=source_of(table, data),
        least=data.get("min", 0),
        most=data["max"],
        translate=lambda choice: tagged(action, **{field: _unsigned(given(choice, p.ChooseNumber).number)}),
    )


@translates("ChooseXValue")
def _x(table: Table, data: Json) -> Ask:
    return _amount(table, data, "ChooseX", "value")


@translates("PayAmountChoice")
def _payment(table: Table, data: Json) -> Ask:
    return _amount(table, data, "SubmitPayAmount", "amount")


def _unsigned(number: int) -> int:
    if number < 0:
        raise RefusedError("phase offers nothing so low")
    return number


@translates("ChooseManaColor")
def _mana_color(table: Table, data: Json) -> Ask:
    """Mana in any combination is asked for one at a time."""
    offer = data["choice"]
    colors = options(color.lower() for color in offer["data"]["options"])
    source = data["context"].get("data", {}).get("source_id")

    def ask(*chosen: str) -> Ask:
        def translate(choice: p.Choice) -> Json | Ask:
            color = given(choice, p.ChooseColor).color.capitalize()
            if offer["type"] != "AnyCombination":
                return tagged("ChooseManaColor", choice={"type": "SingleColor", "data": color})
            if len(chosen) + 1 < offer["data"]["count"]:
                return ask(*chosen, color)
            return tagged("ChooseManaColor", choice={"type": "Combination", "data": [*chosen, color]})

        return Ask(kind="color", seat=data["player"], source=source, options=colors, translate=translate)

    return ask()


@translates("NamedChoice")
def _named(table: Table, data: Json) -> Ask:
    """One prompt for all sorts of values, each of them sent as text."""
    sort = data["choice_type"] if isinstance(data["choice_type"], str) else next(iter(data["choice_type"]))
    offered: list[str] = data["options"]
    if sort == "Labeled" and all(re.match(r"\d+/\d+ ", form) for form in offered):  # as Primal Clay enters
        return one_mode(
            table, data, len(offered), lambda index: tagged("ChooseOption", choice=offered[index])
        )
    kind: p.QuestionKind = "name"
    least = most = None
    if sort in ("Player", "Opponent"):
        kind, offered = "pick", [table.ids.players[int(seat)] for seat in offered]
    elif sort == "Color":
        kind, offered = "color", [color.lower() for color in offered]
    elif sort == "NumberRange":
        numbers = [int(number) for number in offered]
        kind, offered, least, most = "number", [], min(numbers, default=0), max(numbers, default=None)

    def text(choice: p.Choice) -> str:
        if kind == "pick":
            return str(table.ids.seat(picked_one(choice)))
        if kind == "color":
            return given(choice, p.ChooseColor).color.capitalize()
        return (
            str(given(choice, p.ChooseNumber).number)
            if kind == "number"
            else given(choice, p.ChooseName).name
        )

    return Ask(
        kind=kind,
        seat=data["player"],
        source=source_of(table, data),
        options=options(offered),
        least=least,
        most=most,
        translate=lambda choice: tagged("ChooseOption", choice=text(choice)),
    )


def _player(prompt: str, action: str, field: str = "opponent") -> None:
    @translates(prompt)
    def translator(table: Table, data: Json) -> Ask:
        return Ask(
            kind="pick",
            seat=data["player"],
            source=source_of(table, data),
            options=options(table.ids.players[seat] for seat in data["candidates"]),
            translate=lambda choice: tagged(action, **{field: table.ids.seat(picked_one(choice))}),
        )


_player("SeparatePilesChooseOpponent", "ChoosePileOpponent")
_player("ChooseFromZoneOpponentChooser", "ChooseZoneOpponentChooser")
_player("ChooseAnnouncingOpponent", "ChooseAnnouncingOpponent")
_player("EntryControllerChoice", "ChooseEntryController")
_player("ChooseGiftRecipient", "ChooseGiftRecipient")
_player("ClashChooseOpponent", "ChooseClashOpponent")
_player("BattleProtectorChoice", "ChooseBattleProtector", "protector")
