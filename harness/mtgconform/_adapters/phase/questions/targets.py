"""Prompts to choose or change targets, other than those of a spell or ability that is being announced."""

from dataclasses import replace
from itertools import takewhile

from .... import protocol as p
from ....kit import RefusedError
from ..table import Table
from ..words import Json, chain, tagged
from .asking import Ask, given, options, picked, picked_one, source_of, translates


def _one_of(table: Table, data: Json, legal: list[Json], *, optional: bool = False) -> Ask:
    def translate(choice: p.Choice) -> Json:
        none = optional and not picked(choice)
        return tagged("ChooseTarget", target=None if none else table.ids.target(picked_one(choice)))

    return Ask(
        kind="pick",
        seat=data["player"],
        source=source_of(table, data),
        options=options(map(table.ids.of_target, legal)),
        least=0 if optional else 1,
        translate=translate,
    )


@translates("TriggerTargetSelection", "TargetSelection")
def _slot(table: Table, data: Json) -> Ask:
    selection = data["selection"]
    slot = data["target_slots"][selection["current_slot"]]
    ask = _one_of(table, data, selection.get("current_legal_targets", []), optional=slot["optional"])
    trigger = (table.state().get("pending_trigger") or {}).get("ability")
    # phase has a slot for each object of "two target creatures", and the protocol one question.
    alike = [
        *takewhile(
            lambda other: all(other[key] == slot[key] for key in ("legal_targets", "effect_kind")),
            data["target_slots"][selection["current_slot"] :],
        )
    ]
    if len(alike) == 1 or not any(
        part.get("multi_target") or part.get("distribute") for part in chain(trigger)
    ):
        return ask
    end = selection["current_slot"] + len(alike)

    def translate(choice: p.Choice) -> None:
        left = [*map(table.ids.target, picked(choice))]
        for place in range(selection["current_slot"], end):
            if table.prompt()[1].get("selection", {}).get("current_slot") == place:
                table.reply("ChooseTarget", target=left.pop(0) if left else None)
            if table.prompt()[1].get("target_slots") != data["target_slots"]:
                break
        if left:
            raise RefusedError("phase takes fewer targets")

    return replace(
        ask, least=sum(not each["optional"] for each in alike), most=len(alike), translate=translate
    )


@translates("DistributeAmong")
def _division(table: Table, data: Json) -> Ask:
    return Ask(
        kind="assign",
        seat=data["player"],
        source=source_of(table, data) or (table.state().get("pending_trigger") or {}).get("source_id"),
        options=options(map(table.ids.of_target, data["targets"])),
        most=data["total"],
        translate=lambda choice: tagged(
            "DistributeAmong",
            distribution=[[table.ids.target(id), n] for id, n in given(choice, p.Assign).amounts.items()],
        ),
    )


@translates("CopyTargetChoice")
def _copied(table: Table, data: Json) -> Ask:
    return _one_of(table, data, [{"Object": number} for number in data["valid_targets"]])


@translates("ReturnAsAuraTarget")
def _enchanted(table: Table, data: Json) -> Ask:
    return _one_of(table, data, data["legal_targets"])


@translates("CopyRetarget")
def _copys_targets(table: Table, data: Json) -> Ask:
    """phase asks for each target, which may be kept. The protocol first asks whether to change any."""
    slot = data["target_slots"][data["current_slot"]]
    current = slot.get("current")
    pick = _one_of(table, data, slot["legal_alternatives"] + ([current] if current else []))
    if not current:
        return pick

    def keep_or_change(choice: p.Choice) -> Json:
        target = table.ids.target(picked_one(choice))
        return tagged("ChooseTarget", target=None if target == current else target)

    change = replace(pick, translate=keep_or_change)
    if data["current_slot"]:
        return change
    return Ask(
        kind="accept",
        seat=pick.seat,
        source=pick.source,
        translate=lambda choice: change if given(choice, p.Accept).yes else tagged("KeepAllCopyTargets"),
    )


@translates("RetargetChoice")
def _new_targets(table: Table, data: Json) -> Ask:
    """phase takes all the new targets at once, and the protocol has a question for each."""
    pools = data.get("slot_pools") or [data["legal_new_targets"]] * len(data["current_targets"])
    if data["scope"]["type"] == "All":  # phase lists no target that has become illegal, but lets it be kept
        pools = [pool or [current] for pool, current in zip(pools, data["current_targets"], strict=False)]

    def after(chosen: list[Json]) -> Json | Ask:
        if len(chosen) == len(pools):
            return tagged("RetargetSpell", new_targets=chosen)
        return replace(
            _one_of(table, data, pools[len(chosen)]),
            translate=lambda choice: after([*chosen, table.ids.target(picked_one(choice))]),
        )

    first = after([])
    assert isinstance(first, Ask)
    return first
