"""Sentences that stand as static abilities (604)."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from ..model.abilities import ANYWHERE, ON_BATTLEFIELD, Ability, Keyword, Static, Under
from ..model.references import EACH, THIS
from ..model.tree import Amount, Condition, Instruction, Node, walk
from ..procedures.attacking import CantAttack
from ..reader.grammar import include, phrase
from ..reader.scope import Scope
from ..table import rule
from .amounts import bind_with_x
from .conditions import Not, both
from .filters import Whereby
from .flow import Steps
from .lasting import Apply, Begin, check_fit
from .lines import works_in
from .pronouns import SELF, Self, Subject
from .selectors import Defending, ExiledWithThis, within


class Several(Ability, frozen=True):
    """One static ability in several sentences or clauses."""

    parts: tuple[Ability, ...]

    def bind(self, scope: Scope) -> Node:
        parts = scope.bind(self.parts)
        return replace(parts[0], text=self.text) if len(parts) == 1 else replace(self, parts=parts)

    def working(self) -> Iterator[Ability]:
        for part in self.parts:
            yield from part.working()


class _Standing(Ability, frozen=True):
    """A static ability with the conditions before and after it, and its X, still to be worked in."""

    ability: Ability
    before: Condition | None
    after: Condition | None
    x: Amount | None

    def bind(self, scope: Scope) -> Node:
        before = scope.bind(self.before)
        if ExiledWithThis() in walk(before):
            scope.bind(SELF)  # after "... cards exiled with this creature," it is this that "it" means
        bound = bind_with_x(scope, self.ability, self.x) if self.x else scope.bind(self.ability)
        if isinstance(bound, Static):
            check_fit(scope, bound.affects, bound.changes)
        with scope.each(bound.affects if isinstance(bound, Static) else THIS):
            after = scope.aside(self.after)
        if after and isinstance(bound, Static) and EACH in walk(after):
            bound, after = replace(bound, affects=within(bound.affects, Whereby(after))), None
        zones = works_in(self.before, self.after) if bound.zones == ON_BATTLEFIELD else bound.zones
        return replace(bound, only_while=both(bound.only_while, before, after), zones=zones)


@rule("604.3", "604.3a", "113.6a")
def _static(effect: Apply, *, is_conditional: bool) -> Static:
    """One by which an object only says what its own colours, subtypes or size are works everywhere."""
    subject = effect.affects.named if isinstance(effect.affects, Subject) else effect.affects
    defining = tuple(filter(None, (change.defining() for change in effect.changes)))
    if isinstance(subject, Self) and not is_conditional and len(defining) == len(effect.changes):
        return Static(effect.affects, defining, defining=True, zones=ANYWHERE)
    given = [one for one in walk(effect.changes) if isinstance(one, Keyword)]
    if isinstance(subject, Self) and given and all(map(_is_about_casting, given)):
        return Static(effect.affects, effect.changes, zones=ANYWHERE)  # 113.6f, 601.3d
    return Static(effect.affects, effect.changes)


def _is_about_casting(keyword: Keyword) -> bool:
    elsewhere = keyword.parts and not any("battlefield" in part.zones for part in keyword.parts)
    return bool(elsewhere) or keyword.name == "flash"


@rule("604.1")
def standing(
    before: Condition | None, what: Instruction, after: Condition | None, x: Amount | None
) -> tuple[Ability, ...] | None:
    found: list[Ability] = []
    for step in what.steps if isinstance(what, Steps) else (what,):
        if (
            not isinstance(step, Apply | Begin)
            or step.until
            or getattr(getattr(step, "ability", None), "once", False)
        ):
            return None
        if isinstance(step, Begin):
            ability = step.ability
        elif Defending() in walk(after) and Under(CantAttack()) in step.changes:
            return None  # that goes by each player who might be attacked
        else:
            ability = _static(step, is_conditional=bool(before or after))
        found.append(_Standing(ability, before, after, x, zones=ability.zones))
    return tuple(found)


phrase("while", "as long as <condition>", lambda condition: condition)
include("while", "time")
include("while, after", "while")
phrase("while, after", "unless <condition>", Not)
phrase("while, after", "if <condition>", lambda condition: condition)
phrase("standing", "[<while> ,] <clauses> [<while, after>] [, where x is <amount>] .", standing)
phrase(
    "ability", "<standing+>", lambda sentences: Several(tuple(chain(*sentences)), zones=sentences[0][0].zones)
)
phrase("while", "<time> , as long as <condition>", both)
