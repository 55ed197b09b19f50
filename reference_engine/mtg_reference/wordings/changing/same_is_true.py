""" "The same is true for ...": one sentence that stands for several."""

from functools import partial
from typing import TypeVar

from ...model.abilities import ANYWHERE, ON_BATTLEFIELD, ON_STACK, Ability, Keyword, Static
from ...model.context import Context
from ...model.objects import Entity, GameObject
from ...model.tree import Filter, Instruction, Node, rewritten, walk
from ...reader.grammar import phrase, vocabulary, wording
from ..filters import CARD, PERMANENT, SPELL, Having, all_of, any_of
from ..flow import in_order
from ..lasting import Apply
from ..lines import Several
from ..pronouns import Subject
from ..selectors import Every
from ..sentences import Amendment


class _Elsewhere(Filter, frozen=True):
    """In any zone but the battlefield."""

    def fits(self, ctx: Context, entity: Entity) -> bool:
        return isinstance(entity, GameObject) and entity.zone not in ("battlefield", "phased-out")

    def places(self) -> frozenset[str]:
        return ANYWHERE - ON_BATTLEFIELD


vocabulary("qualifier", {"that (aren't | isn't) on the battlefield": _Elsewhere()})


@wording("ability", "<bare> <did> . the same is true for <nouns> and <nouns> .")
def _in_other_zones(those: Every, deed: Instruction, spells: Filter, cards: Filter) -> Ability | None:
    if not isinstance(deed, Apply) or deed.until or spells.places() != ON_STACK:
        return None
    return Static(Subject(Every(any_of([those.filter, spells, cards]))), deed.changes)


@wording("ability", "all cards that aren't on the battlefield , spells , and permanents <did> .")
def _everything(deed: Instruction) -> Ability | None:
    everything = any_of([all_of(CARD, _Elsewhere()), SPELL, PERMANENT])
    return Static(Subject(Every(everything)), deed.changes) if isinstance(deed, Apply) else None


_N = TypeVar("_N", bound=Node)


def _for_each_keyword(model: _N, others: tuple[Ability, ...]) -> list[_N] | None:
    """The model asks about a keyword and gives it. So do the others, each for its own."""
    asked = {one.keyword for one in walk(model) if isinstance(one, Having)}
    given = {one.name for one in walk(model) if isinstance(one, Keyword)} & asked
    keywords = [one for one in others if isinstance(one, Keyword) and len(one.names) == len(one.label) == 1]
    if len(given) != 1 or len(keywords) < len(others):
        return None

    def swap(keyword: Keyword, part: Node) -> Node | None:
        if isinstance(part, Keyword):
            return keyword if part.name in given else part
        return Having(keyword.name) if isinstance(part, Having) and part.keyword in given else None

    return [model, *(rewritten(model, partial(swap, keyword)) for keyword in keywords)]


class _AlsoFor(Amendment, frozen=True):
    keywords: tuple[Ability, ...]

    def amend(self, previous: Instruction) -> Instruction | None:
        each = _for_each_keyword(previous, self.keywords)
        return in_order(each) if each else None


phrase("same for", "the same is true for <keyword,and> .", tuple)
phrase("sentence", "<same for>", _AlsoFor)
phrase(
    "ability",
    "<standing> <same for>",
    lambda model, others: (each := _for_each_keyword(Several(model), others)) and Several(tuple(each)),
)
