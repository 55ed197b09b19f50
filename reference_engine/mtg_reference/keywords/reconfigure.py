"""Reconfigure (702.151)."""

from collections.abc import Sequence

from ..model.abilities import Ability, Price, Static
from ..model.references import THIS
from ..model.tree import Target
from ..procedures.activating import SorceryTiming
from ..queries.attaching import AttachesAsCreature
from ..wordings.attachments import Attach, Unattach
from ..wordings.changing.retyping import LoseTypes
from ..wordings.conditions import Fits, both
from ..wordings.filters import CREATURE, IS_THIS, YOURS, Non, all_of
from ..wordings.lines import activated
from ..wordings.pronouns import SELF
from ..wordings.qualifiers import AttachedTo
from .defining import keyword


@keyword("reconfigure", "<keyword cost>")
def _reconfigure(price: Price) -> Sequence[Ability]:  # 702.151
    is_attached = Fits(THIS, AttachedTo(CREATURE))
    attach = Attach(SELF, Target(all_of(CREATURE, YOURS, Non(IS_THIS))))
    return [
        activated(price, attach, SorceryTiming(), text="Reconfigure: attach to another target creature"),
        activated(price, Unattach(SELF), both(is_attached, SorceryTiming()), text="Reconfigure: unattach"),
        Static(THIS, (LoseTypes(("Creature",)),), only_while=is_attached),  # 702.151b
        AttachesAsCreature(),
    ]
