"""Activating mana abilities, and holding phase to the payment that was named."""

from collections.abc import Iterable

from ... import protocol as p
from ...kit import RefusedError
from .table import Table
from .words import MANA, tagged


def tap_for_mana(table: Table, seat: int, source: str, mana: str | None) -> None:
    """Try the source's mana abilities in turn: only phase knows what each would make."""
    number = table.ids.key(source)
    thing = table.object(number)
    mark = table.mark()
    refusal = RefusedError(f"in phase, {thing['name']} has no mana ability")
    for index, ability in enumerate(thing["abilities"]):
        if not ability.get("is_mana_ability"):
            continue
        try:
            table.send(seat, tagged("ActivateAbility", source_id=number, ability_index=index), unasked=True)
            if mana is None or _makes(table, mana.upper(), number, mark):
                return
            refusal = RefusedError(f"in phase, {thing['name']} does not make {mana}")
        except RefusedError as error:
            refusal = error
        table.roll_back(mark)
    raise refusal


def _makes(table: Table, mana: str, source: int, mark: int) -> bool:
    kind, data = table.prompt()
    if kind == "ChooseManaColor":
        colors = [name for letter in mana for name, symbol in MANA.items() if symbol == letter]
        single = data["choice"]["type"] == "SingleColor"
        choice = (
            {"type": "SingleColor", "data": colors[0]} if single else {"type": "Combination", "data": colors}
        )
        table.reply("ChooseManaColor", choice=choice)
    made = [
        MANA[event["mana_type"]] for event in table.events("ManaAdded", mark) if event["source_id"] == source
    ]
    if not made:  # a cost is still to be chosen
        return table.prompt()[0] == "PayCost"
    return set(made) == set(mana)


def tap_all(table: Table, seat: int, pay: Iterable[p.Payment]) -> None:
    for payment in pay:
        if isinstance(payment, p.PayMana):
            tap_for_mana(table, seat, payment.source, payment.mana)


def check_payment(table: Table, pay: tuple[p.Payment, ...] | None, mark: int) -> None:
    """phase makes up any shortfall from whatever it can tap, and there is no telling it not to."""
    named = {table.ids.key(each.source) for each in pay or () if isinstance(each, p.PayMana)}
    for event in table.events("TappedForMana", mark):
        if event["source_id"] in named:
            continue
        thing = table.state()["objects"].get(str(event["source_id"]))
        if pay is not None or (thing and "Land" not in thing["card_types"]["core_types"]):
            name = thing["name"] if thing else "a token"
            raise RefusedError(f"the payment falls short: phase also had to tap {name}")
