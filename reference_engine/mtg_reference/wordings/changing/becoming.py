"""What something "becomes" or "is": "a 3/3 red Elemental creature with haste that's still a land".

A `form` is a tuple of changes.
"""

from functools import partial
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from ...errors import UnreadError
from ...model.abilities import FOREVER, Ability, Until
from ...model.context import Context
from ...model.objects import GameObject
from ...model.references import THIS, ResultOf
from ...model.tree import Change, Filter, Instruction, Layer, Node, rewritten, walk
from ...reader.grammar import include, phrase, vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ..chosen import ChooseWord, ChosenWord, OfChosen
from ..conditions import Stays
from ..filters import PERMANENT, all_of
from ..flow import Steps
from ..granting import LOSE_ALL, Gain
from ..lasting import Apply, Lasting
from ..pronouns import SUBJECT
from ..selectors import Every
from ..sentences import Amendment, altered, with_subject
from ..sizes import SetSize
from .retyping import EveryCreatureType, SetColors, SetName, SetTypes
from .turning import TurnDown


class _Trait(NamedTuple):
    kind: Literal["size", "color", "colorless", "supertype", "type", "subtype"]
    value: Any = None


phrase("trait", "<size>", partial(_Trait, "size"))
phrase("trait", "<color>", partial(_Trait, "color"))
phrase("trait", "colorless", partial(_Trait, "colorless"))
phrase("trait", "<supertype>", partial(_Trait, "supertype"))
phrase("trait", "(<card type> | <card types>)", lambda one, many: _Trait("type", one or many))
phrase("trait", "(<subtype> | <subtypes>)", lambda one, many: _Trait("subtype", one or many))
phrase("further trait", "[, | [,] and] <trait>", lambda trait: trait)
phrase("traits", "[a | an] <trait> <further trait*>", lambda first, rest: (first, *rest))


@wording("traits", "<chosen word>")
def _chosen_trait(word: ChosenWord) -> tuple[_Trait, ...] | None:
    if word.kind in ("name", "card name", "card type"):
        return None
    return (_Trait("color" if word.kind == "color" else "subtype", word),)


phrase("extra", "<granted>", lambda ability: Gain((ability,)))
include("extra", "base size")
vocabulary("extra", {"all creature types": EveryCreatureType(), "no abilities": LOSE_ALL})
phrase("extras", "with <extra,and>", lambda extras: extras)
vocabulary(
    "besides",
    {
        "in addition to (its | their | his | her) other [creature | land | card] types": ("types",),
        "in addition to (its | their) other colors": ("colors",),
        "in addition to (its | their) other (colors and types | types and colors)": ("types", "colors"),
        "that ('s | is | are) still ((a | an) (land | planeswalker | enchantment | artifact) | lands)": (
            "types",
        ),
    },
)


@wording("form", "<traits> [named <card name>] [<extras> [named <card name>]] [<besides> [<extras>]]")
def _form(
    traits: tuple[_Trait, ...],
    name: str | None,
    extras: tuple[Change, ...] | None,
    name_last: str | None,
    besides: tuple[str, ...] | None,
    more: tuple[Change, ...] | None,
) -> tuple[Change, ...]:
    def said(kind: str) -> tuple[Any, ...]:
        return tuple(one.value for one in traits if one.kind == kind)

    changes: list[Change] = [SetName(one) for one in (name, name_last) if one]
    if said("supertype") or said("type") or said("subtype"):
        changes.append(
            _new_types(said("supertype"), said("type"), said("subtype"), "types" in (besides or ()))
        )
    if said("color") or said("colorless"):
        changes.append(SetColors(said("color"), "colors" in (besides or ())))
    return (*changes, *(SetSize(*size) for size in said("size")), *(extras or ()), *(more or ()))


@rule("205.1b")
def _new_types(
    supertypes: tuple[str, ...], types: tuple[str, ...], subtypes: tuple[str, ...], besides: bool
) -> SetTypes:
    if besides:
        return SetTypes(supertypes, types, subtypes, "all")
    return SetTypes(
        supertypes, types, subtypes, "card types" if {"Artifact", "Creature"} <= set(types) else ""
    )


def _keeping(form: Instruction, keeps: str) -> Instruction:
    return rewritten(
        form,
        lambda one: (
            replace(one, keeps=keeps)
            if isinstance(one, SetTypes)
            else one
            if isinstance(one, Ability)
            else None
        ),
    )


class _Still(Amendment, frozen=True):
    """ "It's still a land" (205.1b)."""

    def amend(self, previous: Instruction) -> Instruction | None:
        kept = _keeping(previous, "all")
        return kept if any(isinstance(one, SetTypes) for one in walk(previous)) else None


class Stated(Change, frozen=True):
    """Marks an effect that says what something "is". It changes nothing itself."""

    layer = Layer.TYPE

    def apply(self, ctx: Context, obj: GameObject) -> None:
        pass

    def defining(self) -> Change:
        return self

    def bind(self, scope: Scope) -> Node:
        subject = scope.notes["subject"]
        if scope.done and (isinstance(subject, ResultOf) or subject == THIS):
            raise UnreadError("it may say what a permanent is as it enters")  # 611.2e
        if scope.done and isinstance(scope.done[-1], TurnDown):
            raise UnreadError("it may say what a permanent is while face down")  # 708.2
        return self


phrase(
    "still",
    "(it 's | he 's | she 's | they 're | they are | they ' re | that land is) still [a | an] <trait+>",
    lambda _: _Still(),
)
phrase("sentence", "<still> .", lambda still: still)
phrase("deed", "become <form>", lambda form: Apply(SUBJECT, form))
phrase("deed", "are [also <(a | an)>] <form>", lambda also, form: _is(form, bool(also)))
phrase("deed", "are <form> . <still>", lambda form, _: _is(form, True))


def _is(form: tuple[Change, ...], keeps_all: bool) -> Instruction:
    effect = Apply(SUBJECT, (Stated(), *form))
    return _keeping(effect, "all") if keeps_all else effect


vocabulary(
    "other things lost",
    {
        "abilities": ("abilities",),
        "(card types | creature types)": ("types",),
    },
)


@wording(
    "deed",
    "<(are | become)> <form> [and has <granted,and>] [,] and [it] lose[s] all other <other things lost,and>",
)
def _and_nothing_else(
    verb: str, form: tuple[Change, ...], has: tuple[Ability, ...] | None, lost: tuple[tuple[str], ...]
) -> Instruction | None:
    if has and ("types",) not in lost:
        return None  # "has ... and loses all other abilities" is a deed of its own
    form += (Gain(has),) if has else ()
    changes = (LOSE_ALL, *form) if ("abilities",) in lost else form
    effect = _is(changes, False) if verb == "are" else Apply(SUBJECT, changes)
    return _keeping(effect, "") if ("types",) in lost else effect


class _Indefinitely(Amendment, frozen=True):
    def amend(self, previous: Instruction) -> Instruction | None:
        return altered(previous, Lasting, lambda one: replace(one, until=one.until or FOREVER))


vocabulary("sentence", {"this effect (lasts indefinitely | doesn't end at end of turn) .": _Indefinitely()})

phrase(
    "deed",
    "have <chosen word> in addition to (its | their) other [creature] types",
    lambda word: Apply(SUBJECT, (SetTypes(subtypes=(word,), keeps="all"),)),
)
phrase(
    "duration",
    "until <self> leaves the battlefield",
    lambda this: Until(as_long_as=Stays(this, PERMANENT)),
)


@wording("clause", "<nouns> of the <word kind> of your choice <deed> <duration>")
def _of_your_choice(those: Filter, kind: str, deed: Instruction, until: Until) -> Instruction | None:
    if not isinstance(deed, Apply):
        return None
    chosen = Every(all_of(those, OfChosen(ChosenWord(kind))))
    return Steps((ChooseWord(kind), with_subject(replace(deed, until=until), chosen)))
