"""Activating mana abilities, and holding phase to the payment that was named."""

from collections.abc import Iterable

from ... import protocol as p
from ...kit import Announcement, LackingError, RefusedError
from .abilities import fits
from .table import Table
from .words import MANA, Json, tagged


def tap_for_mana(table: Table, seat: int, source: str, mana: str | None, words: str | None = None) -> None:
    """Try the source's mana abilities in turn: only phase knows what each would make."""
    number = table.ids.key(source)
    thing = table.object(number)
    mark = table.mark()
    refusal = RefusedError(f"in phase, {thing['name']} has no mana ability")
    indexes = [index for index, ability in enumerate(thing["abilities"]) if ability.get("is_mana_ability")]
    meant = [index for index in indexes if words is None or fits(thing, thing["abilities"][index], words)]
    if indexes and not meant:
        raise LackingError(f"no mana ability of {thing['name']} in phase has the words {words!r}")
    if mana and len(mana) > 1:  # "GG" means the ability that adds two, if only some do
        meant.sort(key=lambda index: _amount(thing["abilities"][index]) != len(mana))
    for index in meant:
        try:
            table.send(seat, tagged("ActivateAbility", source_id=number, ability_index=index), unasked=True)
            if mana is None or _makes(table, mana.upper(), number, mark):
                return
            refusal = RefusedError(f"in phase, {thing['name']} does not make {mana}")
        except RefusedError as error:
            refusal = error
        table.roll_back(mark)
    raise refusal


def _amount(ability: Json) -> int | None:
    produced = ability["effect"].get("produced", {})
    return len(produced["colors"]) if "colors" in produced else produced.get("count", {}).get("value")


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
        return table.prompt()[0] not in ("Priority", "ManaPayment")
    return set(made) == set(mana) and len(made) >= len(mana)


def tap_all(table: Table, seat: int, pay: Iterable[p.Payment]) -> None:
    for payment in pay:
        if isinstance(payment, p.PayMana):
            tap_for_mana(table, seat, payment.source, payment.mana)
            if (kind := table.prompt()[0]) in ("PayCost", "ChooseManaColor"):
                raise LackingError(
                    f"the adapter can't answer phase's prompt {kind} in the midst of a payment"
                )


def tap_before(table: Table, seat: int, pay: tuple[p.Payment, ...] | None) -> None:
    """For a payment that phase makes without a pause, from the pool first."""
    if any(isinstance(each, p.PayConvoke | p.PayWith | p.PayPool) for each in pay or ()):
        raise LackingError("phase lets only a spell's payment be directed")
    tap_all(table, seat, pay or ())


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


def pay_for_spell(table: Table, seat: int, parts: Announcement, mode: str | None) -> None:
    """Make the payments that are named, while phase waits for them. `mode` is the keyword that it offers."""
    pool = table.game.player(seat)["mana_pool"]["mana"]
    for symbol in (parts.pool or "").upper():
        unit = next((unit for unit in pool if MANA[unit["color"]] == symbol), None)
        if unit is None:
            raise RefusedError(f"the pool has too little {symbol}")
        pool.remove(unit)
        table.reply("SpendPoolMana", pip_id=unit["pip_id"])
    tap_all(table, table.decider(seat), (each for each in parts.pay or () if not _is_open(table, each)))
    for word, helper in parts.helpers:
        if word != (mode or "").lower():
            raise RefusedError(f"phase offers no {word} for it")
        number = table.ids.key(helper)
        # Coloured mana can pay for whatever colourless can.
        colors = [offer["mana_type"] for offer in table.offers("TapForConvoke", object_id=number)]
        if not colors:
            raise RefusedError(f"phase does not offer that for {word}")
        color = next((color for color in colors if color != "Colorless"), "Colorless")
        table.reply("TapForConvoke", object_id=number, mana_type=color)


def _is_open(table: Table, payment: p.Payment) -> bool:
    """A land with several mana abilities, of which the payment names none. phase picks the one that pays."""
    if not isinstance(payment, p.PayMana) or payment.mana:
        return False
    thing = table.object(table.ids.key(payment.source))
    several = sum(bool(ability.get("is_mana_ability")) for ability in thing["abilities"]) > 1
    return several and "Land" in thing["card_types"]["core_types"] and not thing["tapped"]


def check_own_choice(table: Table, pay: tuple[p.Payment, ...], mark: int) -> None:
    """phase has paid by itself, with no pause before or during. That may happen to be what was named."""
    named = {table.ids.key(each.source) for each in pay if isinstance(each, p.PayMana)}
    tapped = {event["source_id"] for event in table.events("TappedForMana", mark)}
    if tapped != named and 0 < len(tapped) <= len(named):
        raise LackingError("phase chooses the sources of mana for that payment itself")
