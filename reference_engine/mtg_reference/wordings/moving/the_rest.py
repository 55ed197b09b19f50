"""Dealing out a group of cards: "one of them", "the other", "the rest"."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ...errors import UnreadError
from ...model.context import Context
from ...model.objects import Entity
from ...model.references import ACTOR, THIS, Number, ResultOf
from ...model.tree import Node, Selector, walk
from ...queries import influence
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Mention, Scope
from ..chosen import Choose
from ..filters import Is, Non, all_of
from ..selectors import Every, Some


class _Group(NamedTuple):
    key: int
    zones: frozenset[str]
    since: int  # later keys belong to what has been done with its cards
    set_apart: tuple[int, ...]
    optional: bool


def begin_group(scope: Scope, key: int, zones: frozenset[str], set_apart: tuple[int, ...] = ()) -> None:
    """The result with that key, which is in those zones, is what "the rest" will be the rest of."""
    scope.notes["group"] = _Group(key, zones, scope.new_key(), set_apart, bool(scope.notes.get("may")))


def is_made_optional(scope: Scope) -> bool:
    """Whether a "may" has begun since the group was made."""
    return bool(scope.notes.get("may")) and "group" in scope.notes and not scope.notes["group"].optional


def take_from_group(scope: Scope, key: int) -> None:
    """Whatever that result holds is no longer among the rest."""
    scope.notes.setdefault("taken", []).append(key)


class Rest(Selector, frozen=True):
    """Those of the last group that have been neither chosen nor moved."""

    plural: bool = True
    group: Selector = THIS
    zones: frozenset[str] = frozenset()
    taken: tuple[int, ...] = ()

    def bind(self, scope: Scope) -> Node:
        group: _Group | None = scope.notes.get("group")
        if group is None:
            others = _not_chosen(scope)
            if not self.plural:
                scope.mention(others, others.filter, plural=False)
            return others
        if {"exiled", "shuffled"} <= {one.participle() for one in scope.done if one.key > group.since}:
            raise UnreadError("those that were not exiled have been shuffled away")
        keys = [*scope.notes.get("taken", ()), *(one.key for one in scope.notes.get("choices", ()))]
        taken = (*group.set_apart, *(key for key in keys if key > group.since))
        bound = Rest(self.plural, ResultOf(group.key), group.zones, taken)
        scope.mentions.append(Mention(bound, frozenset({"card"}), group.zones, self.plural))
        return bound

    def select(self, ctx: Context) -> Sequence[Entity]:
        taken = [ctx.now(one) for key in self.taken for one in ResultOf(key).select(ctx)]
        left = influence.objects(ctx, self.group)
        return [one for one in left if one not in taken and one.zone in self.zones]

    def is_available(self, ctx: Context) -> bool:
        return True

    def is_plural(self) -> bool:
        return self.plural


def not_yet_dealt(scope: Scope) -> Callable[[Node], Node | None]:
    """For `rewritten`: once some of a group have been moved, a choice "from among them" leaves those out."""
    group: _Group | None = scope.notes.get("group")
    if group is None or not any(key > group.since for key in scope.notes.get("taken", ())):
        return lambda part: part
    whole, rest = ResultOf(group.key), scope.aside(Rest())
    return lambda part: (
        replace(part, selector=rest) if isinstance(part, Is) and part.selector == whole else None
    )


vocabulary(
    "lot",
    {
        "the rest [of the [revealed | exiled | milled] cards | of those cards | of them]": Rest(),
        "(all | the) other cards (revealed | exiled) this way": Rest(),
        "(all | the) other (revealed | exiled) cards": Rest(),
        "the others": Rest(),
        "the other [card | pile]": Rest(plural=False),
    },
)
phrase("lot", "[<(up to)>] <integer>", lambda up_to, count: Some(Is(Rest()), Number(count), bool(up_to)))
phrase("some", "any number of <pronoun>", lambda those: Some(Is(those), None))


def _not_chosen(scope: Scope) -> Every:
    """After one choice and no group, the rest are the others that could have been chosen."""
    made: list[Some] = [
        one.what for one in scope.done if isinstance(one, Choose) and isinstance(one.what, Some)
    ]
    if len(made) != 1 or made[0] != scope.notes["choices"][-1]:
        raise UnreadError("nothing has been mentioned that it could be the rest of")
    if ACTOR in walk(made[0]) and not any(one.selector == ACTOR for one in scope.mentions):
        raise UnreadError("it is not plain whose the rest are")
    return Every(all_of(made[0].filter, Non(Is(ResultOf(made[0].key)))))


class _Unmoved(Rest, frozen=True):
    """Those of the group that are still where they were, even if they were singled out."""

    def bind(self, scope: Scope) -> Node:
        rest = Rest.bind(self, scope)
        if not isinstance(rest, Rest):
            raise UnreadError("no cards have been revealed or exiled")
        unmoved = replace(rest, taken=())
        scope.mentions.append(scope.mentions[-1]._replace(selector=unmoved))
        return unmoved


vocabulary(
    "lot",
    {
        "(all | the) cards (revealed | exiled) this way that weren't put onto the battlefield": _Unmoved(),
        "(all | the) (revealed | exiled) cards (that weren't | not) put onto the battlefield "
        "[this way]": _Unmoved(),
    },
)
