"""Taking an action. The protocol gives it whole, and phase asks for it bit by bit."""

from collections.abc import Callable
from dataclasses import dataclass

from ... import protocol as p
from ...kit import Announcement, RefusedError
from . import mana, ways
from .questions import Ask
from .questions.asking import given
from .questions.costs import is_alternative
from .table import Table
from .words import Json, chain, tagged


@dataclass
class Announcing:
    table: Table
    seat: int
    parts: Announcement
    action: p.Action
    source: int
    mark: int
    below: frozenset[int]  # the stack as it was
    asked: frozenset[str] = frozenset()  # the kinds of prompt answered from the action
    others_picked: bool = False  # another player has chosen a target
    way_chosen: bool = False
    question: Ask | None = None  # one that the protocol has, and phase has no prompt for

    @classmethod
    def of(cls, table: Table, seat: int, action: p.Play | p.Cast | p.Activate | p.Special) -> "Announcing":
        parts = Announcement.of(action)
        below = frozenset(entry["id"] for entry in table.game.stack())
        return cls(table, seat, parts, action, table.ids.key(parts.object), table.mark(), below)

    @property
    def casting(self) -> bool:
        return isinstance(self.action, p.Cast)

    @property
    def has_a_pause(self) -> bool:
        """For mana abilities. Only a spell has one, and phase forgets it once modes have been chosen."""
        return self.casting and not (self.parts.modes and not self.parts.helpers and not self.parts.pool)

    def go_on(self) -> bool:
        """Answer what the action answers. False if phase asks for something else before it is complete."""
        self.question = None
        while True:
            kind, data = self.table.prompt()
            is_triggers = kind == "AbilityModeChoice" and data["source_id"] != self.source
            if kind in _AFTERWARDS or is_triggers or self._is_cast():
                self._finish()
                return True
            mine = data.get("player") == self.seat
            if mine and (kind in ways.PROMPTS or (kind == "CastOffer" and "card_id" in data["kind"])):
                ways.choose(self.table, self.parts)
                self.way_chosen |= kind == "AlternativeCastChoice" and self._sent_alternative(data)
            elif mine and kind == "OptionalCostChoice" and self._settles_cost(data):
                self.way_chosen = self.parts.using == "alternative"
                self.table.reply("DecideOptionalCost", pay=self.way_chosen)
            elif mine and kind == "ModeChoice" and data["modal"].get("entwine_cost"):
                self.question, self.asked = self._entwine(data["modal"]["mode_count"]), self.asked | {kind}
                return False
            elif mine and kind in _ANSWERS:
                _ANSWERS[kind](self, data)
            else:
                self.others_picked |= kind == "TargetSelection"
                return False
            self.asked |= {kind}

    def _is_cast(self) -> bool:
        return any(event["object_id"] == self.source for event in self.table.events("SpellCast", self.mark))

    def _sent_alternative(self, data: Json) -> bool:
        return str(data["keyword"]["type"]).lower() == (self.parts.using or "").replace("-", "")

    def _settles_cost(self, data: Json) -> bool:
        """A player who names no way to cast a spell, and can't pay its mana cost, is asked."""
        return is_alternative(self.table, data) and (
            self.parts.using is not None
            or self.parts.pay is not None
            or self.table.allows(self.table.decider(self.seat), tagged("DecideOptionalCost", pay=False))
        )

    def _entwine(self, modes: int) -> Ask:
        """phase reads entwine from the number of modes."""

        def translate(choice: p.Choice) -> Json:
            if given(choice, p.Accept).yes != (len(self.parts.modes) == modes):
                raise RefusedError("phase entwines a spell just when all its modes are chosen")
            return self._modes_move()

        return Ask(kind="accept", seat=self.seat, source=self.source, prompt="Entwine", translate=translate)

    def _modes_move(self) -> Json:
        if any(mode < 1 for mode in self.parts.modes):
            raise RefusedError("modes are counted from 1")
        return tagged("SelectModes", indices=[mode - 1 for mode in self.parts.modes])

    def _modes(self, data: Json) -> None:
        self.table.send(self.table.decider(self.seat), self._modes_move())

    def _x(self, data: Json) -> None:
        if (self.parts.x or 0) < 0:
            raise RefusedError("phase has no negative X")
        self.table.reply("ChooseX", value=self.parts.x or 0)

    def _target(self, data: Json) -> None:
        slots = zip(data["target_slots"], data["selection"].get("selected_slots", ()), strict=False)
        done = sum(
            target is not None
            and slot.get("chooser") in (None, self.seat)
            and not self._is_only_a_scope(target)
            for slot, target in slots
        )
        wanted = self.parts.target(done)
        if wanted and self._takes_the_player_first():
            wanted = self.parts.targets[done - 1]
        target = self.table.ids.target(wanted) if wanted else None
        slot, *later = data["target_slots"][data["selection"]["current_slot"] :]
        if slot["optional"] and later:  # the protocol leaves no gap for a target that is not chosen
            is_needed_later = len(self.parts.targets) - done <= sum(not one["optional"] for one in later)
            if is_needed_later or target not in slot["legal_targets"]:
                target = None
        self.table.reply("ChooseTarget", target=target)

    def _takes_the_player_first(self) -> bool:
        """Of "target cards from target player's graveyard", phase asks for the player before the cards."""
        first, last = (self.parts.targets[end] in self.table.ids.players for end in (0, -1))
        if first or not last:
            return False
        text = str([ability.get("description") for ability in self.table.object(self.source)["abilities"]])
        return "target cards from target player" in text

    def _is_only_a_scope(self, target: Json) -> bool:
        """For "for each opponent, target ...", phase fills a slot with each opponent, who is no target."""
        abilities = self.table.object(self.source)["abilities"] if "Player" in target else ()
        counts = (str(part.get("multi_target")) for ability in abilities for part in chain(ability))
        is_named = self.table.ids.of_target(target) in self.parts.targets
        return not is_named and any("PlayerCount" in count for count in counts)

    def _divide(self, data: Json) -> None:
        shares = [[self.table.ids.target(id), share] for id, share in self.parts.shares(data["total"])]
        if not shares and len(data["targets"]) == 1:  # the spell's other targets take no share
            shares = [[data["targets"][0], data["total"]]]
        self.table.reply("DistributeAmong", distribution=shares)

    def _phyrexian(self, data: Json) -> None:
        symbols = self.parts.life // 2
        choices = [
            tagged("PayLife" if index < symbols else "PayMana") for index in range(len(data["shards"]))
        ]
        if symbols > len(choices):
            raise RefusedError(f"phase offers {len(choices)} Phyrexian mana symbols to pay with life")
        self.table.reply("SubmitPhyrexianChoices", choices=choices)

    def _pay(self, data: Json) -> None:
        if self.has_a_pause and "ManaPayment" not in self.asked:
            mana.pay_for_spell(self.table, self.seat, self.parts, data.get("convoke_mode"))
        self.table.reply("PassPriority")  # which here means "pay"

    def _finish(self) -> None:
        """phase settles without asking whatever leaves it no choice. That must be what was asked for."""
        table, parts = self.table, self.parts
        if self.has_a_pause and "ManaPayment" not in self.asked:
            if parts.helpers:
                raise RefusedError(f"phase offers no {parts.helpers[0][0]} for it")
            if parts.pay and any(table.events("TappedForMana", self.mark)):
                mana.check_own_choice(table, parts.pay, self.mark)
            else:
                mana.tap_all(table, table.decider(self.seat), parts.pay or ())
        mana.check_payment(table, parts.pay, self.mark)
        if isinstance(self.action, p.Cast | p.Play):
            ways.check_face(table, parts)
        new = [entry for entry in table.game.stack() if entry["id"] not in self.below]
        entry = next((entry for entry in new if entry["source_id"] == self.source), None)
        turned_up = any(table.events("TurnedFaceUp", self.mark))  # its X is in the move
        if parts.x and "ChooseXValue" not in self.asked and not turned_up:
            raise RefusedError("phase takes no value of X for it")
        if parts.modes and self.asked.isdisjoint(("ModeChoice", "AbilityModeChoice")):
            raise RefusedError("phase takes no modes for it from this player")
        if entry and entry["kind"]["type"] != "TriggeredAbility":
            if self.casting:
                ways.check_way(table, parts, entry["kind"]["data"], chosen=self.way_chosen)
            self._check_targets(entry["kind"]["data"].get("ability"))

    def _check_targets(self, ability: Json | None) -> None:
        parts = list(chain(ability))
        targets = (target for part in parts for target in part["targets"])
        taken = {self.table.ids.of_target(target) for target in targets if not self._is_only_a_scope(target)}
        named = set(self.parts.targets)
        # Where phase reads no target into the text at all, what the spell then does is for the case to judge.
        is_optional = any(part.get("multi_target") or part.get("optional_targeting") for part in parts)
        if not taken and not is_optional and self.parts.using != "overload":
            return
        if named - taken or (taken - named and not self.others_picked):
            chosen = ", ".join(sorted(map(self._name, taken))) or "nothing"
            raise RefusedError(f"phase does not take those targets, and targets {chosen} instead")

    def _name(self, id: str) -> str:
        ids = self.table.ids
        thing = None if id in ids.players else self.table.state()["objects"].get(str(ids.key(id)))
        return thing["name"] if thing else id


_ANSWERS: dict[str, Callable[[Announcing, Json], None]] = {
    "ModeChoice": Announcing._modes,
    "AbilityModeChoice": Announcing._modes,
    "ChooseXValue": Announcing._x,
    "TargetSelection": Announcing._target,
    "DistributeAmong": Announcing._divide,
    "PhyrexianPayment": Announcing._phyrexian,
    "ManaPayment": Announcing._pay,
}
_AFTERWARDS = frozenset(
    {"Priority", "GameOver", "OrderTriggers", "TriggerTargetSelection", "ChooseLegend", "CommanderZoneChoice"}
)
