"""Names that were first printed in an expansion. `expansions.txt` has the lists of 206.3."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from ...model.context import Context
from ...model.events import Proposed
from ...model.objects import GameObject
from ...model.references import Known
from ...model.tree import Proposing, Selector
from ...queries import influence
from ...reader.grammar import phrase
from ...table import rule
from ..conditions import exists
from ..filters import OfObjects
from ..lines import triggered
from ..moving.removal import Sacrifice
from ..selectors import Every
from ..when import Ever


@cache
def _names() -> dict[str, frozenset[str]]:
    lists = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").strip().split("\n\n")
    return {title: frozenset(names) for title, *names in map(str.splitlines, lists)}


class _FirstPrintedIn(OfObjects, frozen=True):
    expansion: str

    @rule("206.3", "206.3a", "206.3b", "206.3c")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return obj.now.name in _names()[self.expansion]


class _SacrificedByControllers(Proposing, frozen=True):
    those: Selector

    async def events(self, ctx: Context) -> Sequence[Proposed]:
        return [
            event
            for one in influence.permanents(ctx, self.those)
            for event in await Sacrifice(Known((one,))).events(replace(ctx, acting=one.controller))
        ]


phrase(
    "qualifier",
    "with a name originally printed in the <(Antiquities | Arabian Nights | Homelands)> expansion",
    _FirstPrintedIn,
)
phrase(
    "clause",
    "each <noun> is sacrificed by its controller",
    lambda each: _SacrificedByControllers(Every(each)),
)
phrase(
    "ability",
    "whenever one or more <nouns> are on the battlefield , their controllers sacrifice them .",
    lambda those: triggered(Ever(exists(those)), _SacrificedByControllers(Every(those))),
)
