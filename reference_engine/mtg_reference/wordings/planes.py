"""Plane cards (311)."""

from msgspec.structs import replace

from ..model.abilities import Ability
from ..model.events import Event
from ..reader.grammar import vocabulary
from ..table import rule
from .standing import Several
from .when import Happens


class ChaosEnsues(Event):
    """It takes a roll of the planar die, which the protocol has no action for."""


vocabulary("plain event", {"chaos ensues": Happens(ChaosEnsues)})


@rule("114.4", "311.4")
def from_the_command_zone(ability: Ability) -> Ability:
    if isinstance(ability, Several):
        return replace(ability, parts=tuple(map(from_the_command_zone, ability.parts)))
    return replace(ability, zones=frozenset({"command"}))
