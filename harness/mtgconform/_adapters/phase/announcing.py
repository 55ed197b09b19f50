"""Casting and activating. The protocol gives the whole action at once, and phase asks for it bit by bit."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ... import protocol as p
from ...kit import RefusedError
from .abilities import ability_index
from .mana import check_payment, tap_all
from .table import Table
from .words import Json, spaced, tagged

_WAYS = {"facedown": "morph"}


@dataclass
class Announcement:
    table: Table
    seat: int
    action: p.Cast | p.Activate
    source: int
    mark: int
    below: frozenset[int]  # the stack as it was
    asked: frozenset[str] = frozenset()  # the kinds of prompt answered from the action
    others_picked: bool = False  # another player has chosen a target

    @classmethod
    def begin(cls, table: Table, seat: int, decider: int, action: p.Cast | p.Activate) -> "Announcement":
        source = table.ids.key(action.card if isinstance(action, p.Cast) else action.source)
        below = frozenset(entry["id"] for entry in table.game.stack())
        announcement = cls(table, seat, action, source, table.mark(), below)
        thing = table.object(source)
        if isinstance(action, p.Cast):
            mode = tagged("Auto" if action.pay is None else "Manual")
            move = tagged(
                "CastSpell", object_id=source, card_id=thing["card_id"], targets=[], payment_mode=mode
            )
        else:
            move = tagged(
                "ActivateAbility", source_id=source, ability_index=ability_index(thing, action.ability)
            )
            tap_all(table, decider, action.pay or ())  # an ability has no pause for mana abilities
        table.send(decider, move, unasked=True)
        return announcement

    def go_on(self) -> bool:
        """Answer what the action answers. False if phase asks for something else before it is complete."""
        while True:
            kind, data = self.table.prompt()
            if kind in _AFTERWARDS:
                self._finish()
                return True
            if kind not in _ANSWERS or data["player"] != self.seat:
                self.others_picked |= kind == "TargetSelection"
                return False
            _ANSWERS[kind](self, data)
            self.asked |= {kind}

    def _way(self, data: Json) -> None:
        offered = data["keyword"]["type"].lower()
        wanted = self._using() == _WAYS.get(offered, offered)
        self.table.reply("ChooseAlternativeCast", choice=tagged("Alternative" if wanted else "Normal"))

    def _modes(self, data: Json) -> None:
        if any(mode < 1 for mode in self.action.modes):
            raise RefusedError("modes are counted from 1")
        self.table.reply("SelectModes", indices=[mode - 1 for mode in self.action.modes])

    def _x(self, data: Json) -> None:
        if (self.action.x or 0) < 0:
            raise RefusedError("phase has no negative X")
        self.table.reply("ChooseX", value=self.action.x or 0)

    def _target(self, data: Json) -> None:
        slots = zip(data["target_slots"], data["selection"].get("selected_slots", ()), strict=False)
        done = sum(target is not None and slot.get("chooser") in (None, self.seat) for slot, target in slots)
        wanted = self.action.targets[done : done + 1]
        self.table.reply("ChooseTarget", target=self.table.ids.target(wanted[0]) if wanted else None)

    def _divide(self, data: Json) -> None:
        shares = self.action.divide if isinstance(self.action, p.Cast) else ()
        if not shares and len(self.action.targets) == 1:
            shares = (data["total"],)
        targets = map(self.table.ids.target, self.action.targets)
        self.table.reply(
            "DistributeAmong", distribution=[[*pair] for pair in zip(targets, shares, strict=False)]
        )

    def _phyrexian(self, data: Json) -> None:
        symbols = self._life() // 2
        choices = [
            tagged("PayLife" if index < symbols else "PayMana") for index in range(len(data["shards"]))
        ]
        if symbols > len(choices):
            raise RefusedError(f"phase offers {len(choices)} Phyrexian mana symbols to pay with life")
        self.table.reply("SubmitPhyrexianChoices", choices=choices)

    def _pay(self, data: Json) -> None:
        table, pay = self.table, self.action.pay or ()
        if isinstance(self.action, p.Cast) and "ManaPayment" not in self.asked:
            tap_all(table, table.decider(self.seat), pay)
        for payment in pay:
            if isinstance(payment, p.PayConvoke):
                self._convoke(table.ids.key(payment.creature))
        table.reply("PassPriority")  # which here means "pay"

    def _convoke(self, creature: int) -> None:
        offers = [
            offer.data
            for offer in self.table.game.actions()
            if offer.kind == "TapForConvoke" and offer.data["object_id"] == creature
        ]
        if not offers:
            raise RefusedError(f"phase does not offer {self.table.object(creature)['name']} for convoke")
        # Coloured mana can pay for whatever colourless can.
        self.table.reply("TapForConvoke", **max(offers, key=lambda offer: offer["mana_type"] != "Colorless"))

    def _finish(self) -> None:
        """phase settles without asking whatever leaves it no choice. That must be what was asked for."""
        table, action = self.table, self.action
        if isinstance(action, p.Cast) and "ManaPayment" not in self.asked:
            tap_all(table, table.decider(self.seat), action.pay or ())
        check_payment(table, action.pay, self.mark)
        if "ManaPayment" not in self.asked and any(isinstance(i, p.PayConvoke) for i in action.pay or ()):
            raise RefusedError("phase offers no convoke for it")
        if action.x and "ChooseXValue" not in self.asked:
            raise RefusedError("phase takes no value of X for it")
        if action.modes and self.asked.isdisjoint(("ModeChoice", "AbilityModeChoice")):
            raise RefusedError("phase takes no modes for it from this player")
        new = [entry for entry in table.game.stack() if entry["id"] not in self.below]
        if entry := next((entry for entry in new if entry["source_id"] == self.source), None):
            self._check_way(entry["kind"]["data"])
            self._check_targets(entry["kind"]["data"].get("ability"))

    def _check_way(self, spell: Json) -> None:
        variant = spell.get("casting_variant", "Normal")
        name = variant if isinstance(variant, str) else variant.get("type") or next(iter(variant))
        way = "morph" if self.table.object(self.source)["face_down"] else spaced(name)
        using = self._using()
        if isinstance(self.action, p.Cast) and way != using and (using or way in ("morph", "flashback")):
            raise RefusedError(f"phase casts it only {'normally' if way == 'normal' else 'with ' + way}")

    def _check_targets(self, ability: Json | None) -> None:
        parts = list(_chain(ability))
        taken = {self.table.ids.of_target(target) for part in parts for target in part["targets"]}
        named = set(self.action.targets)
        # Where phase reads no target into the text at all, what the spell then does is for the case to judge.
        if not taken and not any(
            part.get("multi_target") or part.get("optional_targeting") for part in parts
        ):
            return
        if named - taken or (taken - named and not self.others_picked):
            chosen = ", ".join(sorted(map(self._name, taken))) or "nothing"
            raise RefusedError(f"phase does not take those targets, and targets {chosen} instead")

    def _name(self, id: str) -> str:
        ids = self.table.ids
        thing = None if id in ids.players else self.table.state()["objects"].get(str(ids.key(id)))
        return thing["name"] if thing else id

    def _using(self) -> str | None:
        return self.action.using if isinstance(self.action, p.Cast) else None

    def _life(self) -> int:
        return sum(each.amount for each in self.action.pay or () if isinstance(each, p.PayLife))


def _chain(ability: Json | None) -> Iterator[Json]:
    while ability:
        yield ability
        ability = ability.get("sub_ability")


_ANSWERS: dict[str, Callable[[Announcement, Json], None]] = {
    "AlternativeCastChoice": Announcement._way,
    "ModeChoice": Announcement._modes,
    "AbilityModeChoice": Announcement._modes,
    "ChooseXValue": Announcement._x,
    "TargetSelection": Announcement._target,
    "DistributeAmong": Announcement._divide,
    "PhyrexianPayment": Announcement._phyrexian,
    "ManaPayment": Announcement._pay,
}
_AFTERWARDS = frozenset({"Priority", "GameOver", "OrderTriggers", "TriggerTargetSelection", "ChooseLegend"})
