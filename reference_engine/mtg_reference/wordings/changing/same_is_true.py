""" "The same is true for ...": one sentence that stands for several."""

from functools import partial
from typing import TypeVar

from ...model.abilities import ON_STACK, Ability, Keyword, Static
from ...model.context import Context
from ...model.objects import GameObject
from ...model.tree import Filter, Instruction, Node, Variable, rewritten, walk
from ...reader.grammar import phrase, wording
from ...table import rule
from ..amounts import Count, all_fitting
from ..conditions import exists
from ..filters import CARD, PERMANENT, SPELL, Having, Non, all_of, any_of
from ..flow import in_order
from ..lasting import Apply
from ..pronouns import Subject
from ..selectors import Every
from ..sentences import Amendment
from ..standing import Several


@wording("ability", "<bare> <did> . the same is true for <nouns> and <nouns> .")
def _in_other_zones(those: Every, deed: Instruction, spells: Filter, cards: Filter) -> Ability | None:
    if not isinstance(deed, Apply) or deed.until or spells.places() != ON_STACK:
        return None
    return Static(Subject(Every(any_of([those.filter, spells, cards]))), deed.changes)


@wording("ability", "all cards that aren't on the battlefield , spells , and permanents <did> .")
def _everything(deed: Instruction) -> Ability | None:
    everything = any_of([all_of(CARD, Non(PERMANENT)), SPELL, PERMANENT])
    return Static(Subject(Every(everything)), deed.changes) if isinstance(deed, Apply) else None


class _EachKind(Ability, Variable, frozen=True):
    """Every variant of a keyword that those objects have."""

    name: str
    among: Filter

    @rule("702.1c")
    def fixed(self, ctx: Context) -> Node:
        havers = [one for one in all_fitting(ctx, self.among) if isinstance(one, GameObject)]
        kinds = {
            one.label: one for obj in havers for one in obj.now.having(Keyword) if self.name in one.names
        }
        return Several(tuple(kinds.values()))


_N = TypeVar("_N", bound=Node)


def _for_each_keyword(model: _N, names: tuple[str, ...]) -> list[_N] | None:
    """The model asks whether something has a keyword, and gives it. So do the others, each for its own."""
    asked = {one.keyword for one in walk(model) if isinstance(one, Having)}
    given = {one.name for one in walk(model) if isinstance(one, Keyword)} & asked
    havers = [one.filter for one in walk(model) if isinstance(one, Count)]
    if len(given) != 1 or len(havers) != 1:
        return None

    def swap(name: str, part: Node) -> Node | None:
        if isinstance(part, Keyword):
            return _EachKind(name, rewritten(havers[0], partial(swap, name))) if part.name in given else part
        return Having(name) if isinstance(part, Having) and part.keyword in given else None

    return [model, *(rewritten(model, partial(swap, name)) for name in names)]


class _AlsoFor(Amendment, frozen=True):
    names: tuple[str, ...]

    def amend(self, previous: Instruction) -> Instruction | None:
        each = _for_each_keyword(previous, self.names)
        return in_order(each) if each else None


phrase("same for", "the same is true for <keyword name,and> .", tuple)
phrase("sentence", "<same for>", _AlsoFor)
phrase(
    "ability",
    "<standing> <same for>",
    lambda model, others: (each := _for_each_keyword(Several(model), others)) and Several(tuple(each)),
)

phrase("fact", "(a | an) <noun> has <keyword name>", lambda noun, name: exists(all_of(noun, Having(name))))
