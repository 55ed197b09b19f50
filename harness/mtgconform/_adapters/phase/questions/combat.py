"""Prompts to attack, block and assign combat damage."""

from .... import protocol as p
from ....kit import RefusedError
from ..table import Table
from ..words import Json, tagged
from .asking import Ask, given, options, picked_one, place_in, source_of, translates


@translates("DeclareAttackers")
def _attackers(table: Table, data: Json) -> Ask:
    def defender(id: str) -> Json:
        if id in table.ids.players:
            return {"type": "Player", "data": table.ids.seat(id)}
        thing = table.object(table.ids.key(id))
        kind = "Battle" if "Battle" in thing["card_types"]["core_types"] else "Planeswalker"
        return {"type": kind, "data": thing["id"]}

    def translate(choice: p.Choice) -> Json:
        pairs = given(choice, p.Declare).pairs
        return tagged("DeclareAttackers", attacks=[[table.ids.key(a), defender(d)] for a, d in pairs])

    able = options(map(table.ids.of, data["valid_attacker_ids"]))
    return Ask(kind="attackers", seat=data["player"], for_team=True, options=able, translate=translate)


@translates("EntryAttackTargetChoice")
def _enters_attacking(table: Table, data: Json) -> Ask:
    targets = data["valid_targets"]
    offered = options(map(table.ids.of_defender, targets))
    return Ask(
        kind="pick",
        seat=data["player"],
        source=source_of(table, data),
        options=offered,
        translate=lambda choice: tagged(
            "ChooseEntryAttackTarget", target=targets[place_in(offered, picked_one(choice))]
        ),
    )


@translates("DeclareBlockers")
def _blockers(table: Table, data: Json) -> Ask:
    def translate(choice: p.Choice) -> Json:
        pairs = given(choice, p.Declare).pairs
        return tagged("DeclareBlockers", assignments=[[*map(table.ids.key, pair)] for pair in pairs])

    able = options(map(table.ids.of, data["valid_blocker_ids"]))
    return Ask(kind="blockers", seat=data["player"], for_team=True, options=able, translate=translate)


@translates("AssignCombatDamage")
def _attackers_damage(table: Table, data: Json) -> Ask:
    ids = table.ids
    blockers = [ids.of(slot["blocker_id"]) for slot in data["blockers"]]
    beyond = {"trample_damage": ids.of_defender(data["attack_target"])}
    if data.get("pw_controller") is not None:  # 702.19c
        beyond["controller_damage"] = ids.players[data["pw_controller"]]

    def translate(choice: p.Choice) -> Json:
        amounts = _amounts(choice, [*blockers, *beyond.values()])
        return tagged(
            "AssignCombatDamage",
            assignments=[[ids.key(id), amounts[id]] for id in blockers],
            **{field: amounts[id] for field, id in beyond.items()},
        )

    recipients = [*blockers, *beyond.values()] if data.get("trample") else blockers
    assign = Ask(
        kind="assign",
        seat=data["player"],
        source=data["attacker_id"],
        options=options(recipients),
        most=data["total_damage"],
        translate=translate,
    )
    if "AsThoughUnblocked" not in data.get("assignment_modes", ()):
        return assign
    unblocked = tagged("AssignCombatDamage", mode="AsThoughUnblocked", assignments=[], trample_damage=0)
    return Ask(
        kind="accept",
        seat=assign.seat,
        source=assign.source,
        prompt="Assign its combat damage as though it weren't blocked?",
        translate=lambda choice: unblocked if given(choice, p.Accept).yes else assign,
    )


@translates("AssignBlockerDamage")
def _blockers_damage(table: Table, data: Json) -> Ask:
    attackers = [table.ids.of(number) for number in data["attackers"]]

    def translate(choice: p.Choice) -> Json:
        amounts = _amounts(choice, attackers).items()
        return tagged("AssignBlockerDamage", assignments=[[table.ids.key(id), n] for id, n in amounts])

    return Ask(
        kind="assign",
        seat=data["player"],
        source=data["blocker_id"],
        options=options(attackers),
        most=data["total_damage"],
        translate=translate,
    )


def _amounts(choice: p.Choice, recipients: list[str]) -> dict[str, int]:
    amounts = given(choice, p.Assign).amounts
    if any(amount < 0 or (amount and id not in recipients) for id, amount in amounts.items()):
        raise RefusedError("phase offers no such assignment")
    return {id: amounts.get(id, 0) for id in recipients}
