"""Binding an ability's pronouns and targets as its text is read, from left to right."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, NamedTuple, TypeVar, cast

from msgspec.structs import astuple, replace

from ..errors import UnreadError
from ..model.abilities import MODE_CHOOSER, Ability, Body
from ..model.references import ACTOR, EACH, ChosenX, ResultOf, ResultSize
from ..model.tree import Amount, Condition, Filter, Instruction, Node, Selector, Target, rewritten, walk

_T = TypeVar("_T")
_N = TypeVar("_N", bound=Node)
_A = TypeVar("_A", bound=Ability)
PLAYERS = frozenset({"players"})


class Mention(NamedTuple):
    """Something that the text has spoken of, and that a later pronoun may mean."""

    selector: Selector
    nouns: frozenset[str]
    places: frozenset[str] | None  # where it is by now; "players" for a player
    plural: bool = False
    weak: bool = False  # "that creature" may mean it, but "it" prefers anything else


class Scope:
    def __init__(self, nouns: frozenset[str], has_x: bool, keys: Iterator[int] | None = None) -> None:
        self.own_nouns = nouns  # the card's types, in lower case
        self.card_has_x = has_x  # in its mana cost
        self.x: Amount | None = None  # what X stands for here, if anything
        self.mentions: list[Mention] = []
        self.that_much: Amount | None = None
        self.done: list[Instruction] = []  # the instructions so far, already bound
        self.notes: dict[str, Any] = {}  # for wordings that refer back in ways of their own
        self.in_cost = False
        self.only_if: Condition | None = None
        self.targets: list[Target] | None = None  # None where there can be none
        self._keys = keys or count(1)

    def new_key(self) -> int:
        return next(self._keys)

    def skip_keys(self, past: int) -> None:
        """For text that is followed in the same context as another line's, and must not share its keys."""
        while self.new_key() < past:
            pass

    def bind(self, part: _T) -> _T:
        """Bind a node, a tuple of them, or anything else (which stays as it is)."""

        if isinstance(part, tuple):
            return cast(_T, tuple(map(self.bind, part)))
        if isinstance(part, Body) and part.opponent_chooses:
            self.mentions.append(Mention(ResultOf(MODE_CHOOSER), frozenset({"player"}), PLAYERS))
        if isinstance(part, Instruction):
            bound = replace(part, key=self.new_key()).bind(self)
            self.done.append(cast(Instruction, bound))
            return cast(_T, bound)
        if isinstance(part, Amount | Filter):  # what these mention is not what "it" means afterwards
            before = len(self.mentions)
            amount = part.bind(self)
            self.mentions[before:] = [one._replace(weak=True) for one in self.mentions[before:]]
            return cast(_T, amount)
        return cast(_T, part.bind(self)) if isinstance(part, Node) else part

    def bind_fields(self, node: _N) -> _N:
        """A pronoun never means another party to the same verb: "attach this Equipment to it"."""
        fields: dict[str, Any] = {}
        for name in node.__struct_fields__:
            part = getattr(node, name)
            if isinstance(node, Instruction) and isinstance(part, Selector) and part.is_pronoun:
                fields[name] = self.among(part, lambda one: one.selector not in fields.values())
            else:
                fields[name] = self.bind(part)
        return replace(node, **fields)

    def aside(self, part: _T) -> _T:
        """Bind it, and forget what it mentions."""
        before = self.mentions[:]
        bound = self.bind(part)
        self.mentions = before
        return bound

    def among(self, part: _T, fits: Callable[[Mention], bool]) -> _T:
        """Bind it so that its pronouns can mean only what fits."""
        hidden = self.mentions
        self.mentions = [one for one in hidden if fits(one)]
        seen = len(self.mentions)
        bound = self.bind(part)
        self.mentions = hidden + self.mentions[seen:]
        return bound

    def permanent(self, part: _T) -> _T:
        """Bind what can only be on the battlefield, or a player. A description may speak of anything."""
        if isinstance(part, Selector) and part.is_description:
            return self.bind(part)
        return self.among(part, lambda one: not one.places or bool(one.places & {"battlefield", "players"}))

    def ability(self, ability: _A, nouns: frozenset[str] | None = None) -> _A:
        """Bind an ability that stands by itself. With `nouns`, it is another object's."""
        own = nouns is None
        inner = Scope(self.own_nouns if nouns is None else nouns, own and self.card_has_x, self._keys)
        inner.notes["granted"] = not own or self.notes.get("granted")
        inner.notes["named"] = self.notes.get("named")
        inner.notes["exiled by giver"] = self.notes.get("exiled by giver") if own else self.last("exiled")
        return inner.bind(ability)

    def mention(self, selector: Selector, description: Filter, **how: bool) -> None:
        plural = how.pop("plural", selector.is_plural())
        self.mentions.append(Mention(selector, description.nouns(), description.places(), plural, **how))

    def last(self, participle: str) -> Instruction | None:
        """The latest instruction of that kind."""
        return next((one for one in reversed(self.done) if one.participle() == participle), None)

    def about(self, selector: Selector) -> Mention | None:
        """How that selector was last mentioned."""
        return next((one for one in reversed(self.mentions) if one.selector == selector), None)

    def target(self, unbound: Target) -> Target:
        if self.targets is None or self.in_cost:
            raise UnreadError("nothing can be targeted there")
        outer, apart = self.notes.get("apart from"), list(unbound.apart_from)
        self.notes["apart from"] = apart
        target = self.bind_fields(unbound)
        self.notes["apart from"] = outer
        if doer := self.notes.get("doer"):  # "their graveyard" must be known before anyone acts (601.2c)
            target = rewritten(
                target, lambda one: one if isinstance(one, Condition) else {ACTOR: doer}.get(one)
            )
        if not target.filter.places():
            raise UnreadError("it does not say where the target is")
        target = replace(target, slot=self.new_key(), apart_from=tuple(apart), only_if=self.only_if)
        self.targets.append(target)
        self.mention(target, target.filter)
        return target

    def check_targets_are_described(self, instruction: Instruction) -> None:
        """Targets are chosen before the mode is followed, so they can't go by what comes of it."""
        needed = {
            one.key
            for target in self.targets or ()
            for one in walk(target)
            if isinstance(one, ResultOf | ResultSize)
        }
        if needed and any(one.key in needed for one in walk(instruction) if isinstance(one, Instruction)):
            raise UnreadError("a target is described by what has not been done yet")
        sizes = {one.key for one in walk(tuple(self.targets or ())) if isinstance(one, ResultSize)}
        if sizes & self.notes.get("costs", set()):
            raise UnreadError("a target is described by a cost that is paid after it is chosen")

    @contextmanager
    def mode(self) -> Iterator[list[Target]]:
        """Each mode has targets of its own, and can't speak of another mode."""
        outer = self.targets, self.mentions[:], self.that_much, self.done[:], self.only_if, self.x
        self.targets, self.only_if = [], None
        yield self.targets
        self.targets, self.mentions, self.that_much, self.done, self.only_if, self.x = outer

    @contextmanager
    def cost(self, has_x: bool = False) -> Iterator[None]:
        outer, self.in_cost = self.in_cost, True
        self.x = ChosenX() if has_x else self.x
        yield
        self.in_cost = outer

    @contextmanager
    def each(self, selector: Selector) -> Iterator[None]:
        """Inside, "it" is whichever of those is being dealt with."""
        said, before = self.about(selector), self.mentions[:]
        if said and said.plural:
            self.mentions.append(Mention(EACH, said.nouns, said.places))
            self.mentions.append(Mention(EACH, said.nouns, said.places, plural=True))
        yield
        inner = [one for one in self.mentions[len(before) :] if one.selector != EACH]
        if said and said.plural:  # "its controller" means nothing afterwards, either
            inner = [one for one in inner if EACH not in astuple(one.selector)]
        self.mentions = before + inner
