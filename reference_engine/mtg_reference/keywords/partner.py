"""The abilities that allow two commanders (702.124)."""

import re
from collections.abc import Iterator, Sequence

from ..model.abilities import Ability
from ..model.tree import rewritten
from ..queries.commander_decks import Partnering
from ..reader.grammar import scanner
from ..reader.parser import Line
from ..wordings.filters import Having, OfType, all_of
from ..wordings.qualifiers import Named
from .defining import keyword, meaning, plain


def _with_its_like(name: str) -> None:
    plain(name, Partnering(Having(name)))


_with_its_like("partner")  # 702.124h
for _group in ("friends forever", "survivors", "father & son", "character select"):
    _with_its_like(f"partner—{_group}")  # 702.124i
plain("choose a background", Partnering(OfType("Background")))  # 702.124k
plain("doctor's companion", Partnering(all_of(OfType("Time Lord"), OfType("Doctor"))))  # 702.124m


@scanner("rest of the line")
def _rest(line: Line, at: int) -> Iterator[tuple[int, str]]:
    yield len(line.written), re.sub(r" (?=[,'])", "", " ".join(line.written[at:]))


@keyword("partner with", "<rest of the line>")
def _partner_with(name: str) -> Sequence[Ability]:  # 702.124j
    search = (
        "target player may search their library for a card named Partner, reveal it, "
        "put it into their hand, then shuffle."
    )
    fetching = rewritten(
        meaning(f"When this permanent enters, {search}"), {Named("Partner"): Named(name)}.get
    )
    return [Partnering(Named(name)), fetching]
