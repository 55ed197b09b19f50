"""What the faults in replacement and prevention effects have in common."""

from msgspec.structs import replace

from ..model.abilities import Instruction, Replacement
from ..model.context import Context, Effect
from ..model.events import Proposed
from ..model.objects import GameObject
from ..phrases import trigger_conditions
from ..phrases.abilities import triggered
from ..rules import triggers


def by_way_of_the_stack(ctx: Context, *instructions: Instruction) -> None:
    """Have a triggered ability do what should have been done at once."""
    triggers.trigger(replace(ctx), triggered(trigger_conditions.ever(lambda ctx: True), *instructions))


def already_applied(event: Proposed) -> list[tuple[Replacement, int]]:
    """The ability and timestamp of each effect that led to the event."""
    found = []
    for key in event.applied:
        match key:
            case Effect(ability=Replacement() as ability):
                found.append((ability, key.timestamp))
            case (GameObject() as source, Replacement() as ability):
                found.append((ability, source.timestamp))
    return found
