"""Earthbend (701.66)."""

from ...model.abilities import Body
from ...model.events import Event
from ...model.references import ZERO, OfEvent
from ...model.tree import Amount, Instruction, Target
from ...reader.grammar import vocabulary, wording
from ...reader.parser import unbound
from ...wordings.changing.retyping import SetTypes
from ...wordings.filters import LAND, PERMANENT, YOURS, In, Is, all_of, any_of
from ...wordings.flow import Steps
from ...wordings.granting import Gain
from ...wordings.lasting import Apply, Later
from ...wordings.markers.placing import PlaceCounters, SoMany
from ...wordings.moving.manners import ArrivesTapped
from ...wordings.moving.putting import Put
from ...wordings.pronouns import IT
from ...wordings.sizes import SetSize
from ...wordings.when import Happens, Moves
from .repeating import Noticed


class Earthbends(Event):
    pass


@wording("action", "earthbend <number>")
def _earthbend(amount: Amount) -> Instruction:  # 701.66a
    animated = (
        SetTypes(types=("Land", "Creature"), keeps="all"),
        SetSize(ZERO, ZERO),
        Gain((unbound("keyword", "haste"),)),
    )
    leaves = Moves(PERMANENT, any_of([In("graveyard"), In("exile")]), who=Is(IT))
    comes_back = Put(OfEvent(), "battlefield", (ArrivesTapped(),))
    process = Steps(
        (
            Apply(Target(all_of(LAND, YOURS)), animated),
            PlaceCounters((SoMany(amount, "+1/+1"),), IT),
            Later(leaves, Body.of(comes_back)),
        )
    )
    return Noticed(process, Earthbends)  # 701.66b


vocabulary("happening", {"earthbend": Happens(Earthbends)})
