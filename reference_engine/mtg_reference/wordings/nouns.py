"""Noun phrases: "nonblack creature you control with flying". Each is read as a filter.

`noun` is singular and `nouns` plural.
Other modules add to `quality` (an adjective) and `qualifier` (what follows).
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..errors import UnreadError
from ..model.abilities import IN_EXILE, ON_BATTLEFIELD, ON_STACK, Ability, Activated, Triggered
from ..model.characteristics import COLOR_OF
from ..model.context import Context
from ..model.objects import GameObject
from ..model.references import THIS, YOU, OfEvent, ResultOf
from ..model.tree import Filter, Node, Target, Word, walk
from ..reader.grammar import include, lexicon, phrase, scanner, vocabulary, wording
from ..reader.parser import Line
from ..reader.scope import PLAYERS, Mention, Scope
from .filters import (
    ANYTHING,
    ATTACKING,
    CARD,
    IS_THIS,
    OPPONENT,
    PERMANENT,
    PLAYER,
    SPELL,
    All,
    APlayer,
    Colors,
    ControlledBy,
    Either,
    Having,
    In,
    InState,
    Is,
    Non,
    OfColor,
    OfKind,
    OfObjects,
    OfType,
    all_of,
    any_of,
)
from .pronouns import Treated
from .selectors import Attached, ExiledWithThis, Some
from .words import CARD_TYPES, SUPERTYPES, plural


class Other(Filter, frozen=True):
    """Other than the last such thing that the text spoke of, or else than this object or its controller."""

    such: Filter = ANYTHING
    than_this_if_such: bool = False  # "if you control another Knight", on a Knight

    def bind(self, scope: Scope) -> Node:
        nouns, places = self.such.nouns(), self.such.places()
        if self.than_this_if_such and nouns and nouns <= scope.own_nouns:
            return Non(Is(THIS))

        def is_such(other_nouns: frozenset[str], other_places: frozenset[str] | None) -> bool:
            return bool(
                (not nouns or nouns & other_nouns)
                and (not places or not other_places or places & other_places)
            )

        earlier = [
            one.slot for one in scope.targets or () if is_such(one.filter.nouns(), one.filter.places())
        ]
        if earlier and scope.notes.get("apart from") is not None:
            scope.notes["apart from"] += earlier
            return ANYTHING
        said = [
            one.selector
            for one in scope.mentions
            if (not one.weak or (one.places == places == PLAYERS and "opponent" in nouns))
            and is_such(one.nouns | ({"card"} if one.places == IN_EXILE else set()), one.places)
            and (not one.plural or isinstance(one.selector, Target))
            and not _has_been_moved(scope, one)
        ]
        if scope.last("exiled") and ExiledWithThis() in walk(self.such):
            return Non(Is(scope.aside(Treated("exiled"))))
        if "chosen" in scope.notes and places == ON_BATTLEFIELD and set(said) <= {THIS}:
            return Non(Is(ResultOf(scope.notes["chosen"])))
        second = scope.about(OfEvent("others"))
        if (
            not said
            and second
            and nouns & second.nouns - scope.own_nouns
            and second.places == places == ON_BATTLEFIELD
        ):
            return Non(Is(second.selector))
        if (
            not said and not nouns <= scope.own_nouns
        ):  # on an Aura, "another creature" is not the enchanted one
            said = [
                one.selector
                for one in scope.mentions
                if isinstance(one.selector, Attached) and is_such(one.nouns, one.places)
            ]
        if not said and scope.done and self._cant_be_this(scope):
            raise UnreadError('it is not plain what they are "other" than')
        return Non(Is(said[-1] if said else YOU if places == PLAYERS else THIS))

    def _cant_be_this(self, scope: Scope) -> bool:
        is_spell = scope.own_nouns & {"instant", "sorcery"}
        return bool(is_spell) and self.such.places() not in (PLAYERS, ON_STACK)


def _has_been_moved(scope: Scope, said: Mention) -> bool:
    """After "Sacrifice an Orc:", "other Orcs" are not reckoned from that one."""
    later = scope.about(ResultOf(said.selector.key)) if isinstance(said.selector, Some) else None
    return later is not None and later.places != said.places


class _Segment(NamedTuple):
    """One of the alternatives in "tapped artifact, creature, or land card"."""

    adjectives: tuple[Filter, ...]
    types: tuple[str, ...]
    carrier: str  # card, spell, token, permanent, source, ability, player, opponent; or nothing
    plural: bool


_PLAYER_NOUNS: dict[str, Filter] = {"player": PLAYER, "opponent": OPPONENT, "teammate": APlayer("teammate")}
_CARRIERS = _PLAYER_NOUNS | {
    "": PERMANENT,
    "permanent": PERMANENT,
    "token": all_of(OfKind("token"), PERMANENT),
    "card": CARD,
    "spell": SPELL,
    "source": OfKind("source"),
    "ability": OfKind("ability"),
}

phrase("quality", "<color>", OfColor)
phrase("quality", "<supertype>", OfType)
phrase("quality", "<non-subtype>", lambda word: Non(OfType(word)))
vocabulary(
    "quality",
    {
        "colorless": Colors(0, 0),
        "monocolored": Colors(1, 1),
        "multicolored": Colors(2, 5),
        "colored": Colors(1, 5),
    },
)
vocabulary(
    "quality",
    {
        "nontoken": Non(OfKind("token")),
        "nonattacking": Non(ATTACKING),
        "nonblocking": Non(InState("blocking")),
    },
)
lexicon("quality", {f"non{color}": Non(OfColor(Word(color))) for color in COLOR_OF.values()})
lexicon("quality", {f"non{word}": Non(OfType(word)) for word in (*CARD_TYPES, *SUPERTYPES)})
phrase("adjective", "<quality,or>", any_of)
phrase("adjective", "<quality,and/or>", any_of)
phrase("adjective", "<quality> ,", lambda one: one if isinstance(one, Non) else None)
vocabulary("adjective", {"other": Other()})
include("type word", "card type", "subtype")
include("type words", "card types", "subtypes")
for _carrier in filter(None, _CARRIERS):
    lexicon("carrier", {_carrier: (_carrier, False), plural(_carrier): (_carrier, True)})

phrase(
    "segment", "<adjective*> <type word+>", lambda adjectives, types: _Segment(adjectives, types, "", False)
)
phrase(
    "segment",
    "<adjective*> <type word*> <type words>",
    lambda adjectives, types, last: _Segment(adjectives, (*types, last), "", True),
)


@wording("segment", "<adjective*> <type word*> [<(permanent)>] <carrier>")
def _carried(
    adjectives: tuple[Filter, ...], types: tuple[str, ...], permanent: str | None, carrier: tuple[str, bool]
) -> _Segment | None:
    if permanent and carrier[0] not in ("card", "spell"):
        return None
    if carrier[0] in (*_PLAYER_NOUNS, "ability") and (types or set(adjectives) - {Other()}):
        return None
    return _Segment(adjectives, (*types, *(["Permanent"] if permanent else [])), *carrier)


def _shared_out(segments: tuple[_Segment, ...]) -> list[_Segment] | None:
    """The first one's adjectives, and the last one's noun, belong to those that have none of their own."""
    first, last = segments[0], segments[-1]
    if any(one.plural and not last.plural for one in segments):
        return None
    is_open = not first.carrier and not any(
        one.adjectives or set(first.types) < set(one.types) for one in segments[1:]
    )
    shared = tuple(
        one
        for one in first.adjectives
        if one == Other() or (is_open and (one, first.types) != (OfType("Basic"), ("Land",)))
    )
    if first.types[1:] == ("Instant",) and last.types == ("Sorcery",):  # they share their subtypes (205.3k)
        segments = (*segments[:-1], last._replace(types=(first.types[0], "Sorcery")))
    found = []
    for one in segments:
        if not one.carrier and not one.plural and last.types:
            is_subtype = isinstance(one.types[-1], Word) and isinstance(last.types[0], Word)
            one = one._replace(
                carrier=last.carrier,
                types=one.types
                + tuple(t for t in last.types if is_subtype and t in (*CARD_TYPES, "Permanent")),
            )
        if one.carrier in ("", "permanent", "token") and {"Instant", "Sorcery"} & set(one.types):
            return None
        found.append(one._replace(adjectives=tuple(dict.fromkeys(one.adjectives + shared))))
    return found


def _last_covers_another(segments: tuple[_Segment, ...]) -> bool:
    """In "Assassin card or card with freerunning", some of what follows belongs to the last alone."""
    last = segments[-1]
    return not last.adjectives and any(
        one.carrier == last.carrier and set(last.types) <= set(one.types) for one in segments[:-1]
    )


def _is_about_creatures(qualifier: Filter) -> bool:
    return any(
        isinstance(one, Having) or getattr(one, "measure", "") in ("power", "toughness")
        for one in walk(qualifier)
    )


def described(segments: tuple[_Segment, ...], qualifiers: tuple[Filter, ...]) -> Filter | None:
    shared_out = _shared_out(segments)
    if shared_out is None or (qualifiers and _last_covers_another(segments)):
        return None
    kinds = [
        all_of(*(a for a in one.adjectives if a != Other()), *map(OfType, one.types), _CARRIERS[one.carrier])
        for one in shared_out
    ]
    if any_of(kinds).places() == ON_BATTLEFIELD:
        qualifiers = tuple(one.of_permanents() for one in qualifiers)
    if ("creature" in kinds[-1].nouns() and "creature" not in kinds[0].nouns()) or (
        shared_out[-1].types == ("Creature",) and "Creature" not in shared_out[0].types
    ):  # "artifact or creature with flying", "Walls and/or creatures with flying"
        kinds[-1] = all_of(kinds[-1], *filter(_is_about_creatures, qualifiers))
        qualifiers = tuple(one for one in qualifiers if not _is_about_creatures(one))
    if any(Other() in one.adjectives for one in shared_out[1:]) and Other() not in shared_out[0].adjectives:
        if shared_out[-1].types != ("Planeswalker",):
            return None
        kinds[-1] = all_of(kinds[-1], Non(IS_THIS))  # a planeswalker speaks of the others
    if CARD not in walk(tuple(kinds)) and any(
        isinstance(one, All) and CARD in one.parts for one in qualifiers
    ):
        return None  # only cards are "from among" cards
    if kinds[-1] == CARD and qualifiers == (In("graveyard"),) and kinds[0].places():
        kinds[-1], qualifiers = all_of(CARD, *qualifiers), ()  # "spell, permanent, or card in a graveyard"
    whole = all_of(any_of(kinds), *qualifiers)
    if whole.places() == frozenset() or (
        whole.places() == PLAYERS and any(isinstance(one, ControlledBy | OfObjects) for one in qualifiers)
    ):
        return None
    return other(whole) if Other() in shared_out[0].adjectives else whole


def other(description: Filter) -> Filter:
    return all_of(description, Other(description))


for _list in ("or", "and/or"):
    phrase(
        "noun",
        f"<segment,{_list}> <qualifiers>",
        lambda some, more: None if some[-1].plural else described(some, more),
    )
for _list in ("or", "and", "and/or"):
    phrase(
        "nouns",
        f"<segment,{_list}> <qualifiers>",
        lambda some, more: described(some, more) if some[-1].plural else None,
    )
phrase(
    "each noun",
    "<segment,and> <qualifiers>",
    lambda some, more: None if some[-1].plural else described(some, more),
)
include("each noun", "noun")
include("noun or nouns", "noun", "nouns")

# `complement` is what something can be said to be: "red", "a Zombie", "attacking".
phrase("complement", "<quality,or>", any_of)
vocabulary(
    "complement",
    {"(a token | tokens)": OfKind("token"), "face down": InState("face-down"), "face up": InState("face-up")},
)
phrase("complement", "(in | on) <zone>", lambda zone: zone)


@wording("complement", "(a | an) <noun>", "<nouns>")
def wherever_it_is(description: Filter) -> Filter:
    """ "If it's a creature" and "if it's a land card" ask what it is, and not where."""

    def anywhere(part: Filter) -> Filter:
        if isinstance(part, All):
            return all_of(*(anywhere(one) for one in part.parts if one not in (PERMANENT, SPELL)))
        return Either(tuple(map(anywhere, part.parts))) if isinstance(part, Either) else part

    return anywhere(description)


class AbilityKind(OfObjects, frozen=True):
    kind: type[Ability]

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return obj.announcement is not None and isinstance(obj.announcement.ability, self.kind)


vocabulary("ability kind", {"activated": AbilityKind(Activated), "triggered": AbilityKind(Triggered)})
phrase(
    "segment",
    "<ability kind,or> (ability | <(abilities)>)",
    lambda kinds, many: _Segment((any_of(kinds),), (), "ability", bool(many)),
)


@scanner("qualifiers")
def _qualifiers(line: Line, at: int) -> Iterator[tuple[int, tuple[Filter, ...]]]:
    """Each belongs to the nearest noun that can take it: "that targets a creature you control"."""
    yield at, ()
    found = line.phrases("qualifier", at)
    ends = {end for end, one in found if not isinstance(one, Non)}
    for end, first in found:
        if any(later in ends for later, _ in line.phrases("qualifier", end)):
            yield end, (first,)
        else:
            yield from ((last, (first, *rest)) for last, rest in line.phrases("qualifiers", end))


vocabulary("complement", {"an instant or sorcery": any_of([OfType("Instant"), OfType("Sorcery")])})


phrase(
    "complement",
    "(a | an) <type word> or (a | an) <type word>",
    lambda *words: any_of([OfType(word) for word in words]),
)
