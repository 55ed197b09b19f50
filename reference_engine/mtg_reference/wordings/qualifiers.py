"""What follows a noun: "you control", "in your graveyard", "with flying", "that shares a color with it"."""

import re
from collections.abc import Iterator
from typing import Literal

from ..model.characteristics import PERMANENT_TYPES
from ..model.context import Context
from ..model.objects import Entity, GameObject
from ..model.references import YOU
from ..model.tree import Filter, Node, Selector
from ..queries import influence, values
from ..reader.grammar import include, phrase, scanner, vocabulary, wording
from ..reader.parser import Line
from ..reader.scope import PLAYERS, Scope
from ..table import rule
from .amounts import SOME, Comparison, Measure, measured
from .filters import (
    OPPONENT,
    PERMANENT,
    PLAYER,
    APlayer,
    ControlledBy,
    Having,
    In,
    Is,
    Non,
    OfObjects,
    OwnedBy,
    all_of,
    any_of,
)
from .nouns import other
from .pronouns import IT, THEM
from .selectors import Every, Such


class Named(OfObjects, frozen=True):
    name: str

    @rule("201.2a")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return self.name in obj.now.names


class Sharing(OfObjects, frozen=True):
    what: Literal["color", "creature type", "card type", "permanent type", "name"]
    with_those: Selector

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return any(self._of(obj) & self._of(one) for one in influence.known_objects(ctx, self.with_those))

    def _of(self, obj: GameObject) -> frozenset[str]:
        now = obj.now
        return {
            "color": now.colors,
            "creature type": now.creature_types,
            "card type": now.types,
            "permanent type": now.types & PERMANENT_TYPES,
            "name": now.names,
        }[self.what]


class AttachedTo(OfObjects, frozen=True):
    host: Filter

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return obj.attached_to is not None and self.host.fits(ctx, obj.attached_to)


class InCombatWith(OfObjects, frozen=True):
    how: Literal["blocking", "blocked by", "attacking"]
    other: Filter

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        combat = ctx.game.combat
        if self.how == "attacking":
            return (defender := combat.attacking.get(obj)) is not None and self.other.fits(ctx, defender)
        others = combat.blocking if self.how == "blocking" else combat.blockers_of
        is_so = obj in (combat.blocking if self.how == "blocking" else combat.attacking)
        gone = [one for one, opposite in combat.fought_last.items() if is_so and obj in opposite]
        named_and_gone = (
            gone if isinstance(self.other, Is) and not isinstance(self.other.selector, Every) else []
        )
        return any(self.other.fits(ctx, one) for one in (*others.get(obj, ()), *named_and_gone))  # 608.2h


class Measuring(OfObjects, frozen=True):
    measure: str
    comparison: Comparison

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        has_one = self.measure not in ("power", "toughness") or values.size(obj)[0] is not None
        return has_one and self.comparison.holds_for(ctx, measured(obj, self.measure))


class Bearing(Filter, frozen=True):
    """With so many counters of a kind, or of any."""

    comparison: Comparison
    kind: str | None

    def bind(self, scope: Scope) -> Node:
        scope.notes["kind of counter"] = self.kind
        return scope.bind_fields(self)

    def fits(self, ctx: Context, entity: Entity) -> bool:
        return self.comparison.holds_for(ctx, values.counters(entity, self.kind))


# `whoever` describes a player: one that the text has named, or any of a kind.
phrase("whoever", "<player>", lambda who: who.filter if isinstance(who, Every) else Is(who, PLAYERS))
vocabulary(
    "whoever",
    {
        "(an opponent | one of your opponents)": OPPONENT,
        "(a | any) player": PLAYER,
        "another player": other(PLAYER),
        "your team": APlayer("team"),
    },
)
phrase("qualifier", "<whoever> control[s]", ControlledBy)
phrase("qualifier", "<whoever> (don't | doesn't) control", lambda who: Non(ControlledBy(who)))
phrase("qualifier", "<whoever> own[s]", OwnedBy)
phrase(
    "qualifier", "you own that <whoever> control[s]", lambda who: all_of(OwnedBy(Is(YOU)), ControlledBy(who))
)
phrase("qualifier", "<whoever> (don't | doesn't) own", lambda who: Non(OwnedBy(who)))

vocabulary("zone name", {"graveyard[s]": "graveyard", "hand[s]": "hand", "(library | libraries)": "library"})
phrase(
    "whole zone",
    "<whose> <zone name>",
    lambda who, zone: all_of(In(zone), OwnedBy(who.filter if isinstance(who, Every) else Is(who))),
)
# "A graveyard" says where one card is. It is no way to speak of all that are in one.
phrase("some zone", "an opponent 's <zone name>", lambda zone: all_of(In(zone), OwnedBy(OPPONENT)))
phrase("some zone", "(a [player 's] | any) <zone name>", In)
include("zone", "whole zone", "some zone")
phrase("whole zone", "(all | each) <zone name>", In)
vocabulary(
    "whole zone",
    {
        "graveyards": In("graveyard"),
        "exile": In("exile"),
        "the battlefield": PERMANENT,
        "the command zone": In("command"),
        "outside the game": In("sideboard"),
    },
)
phrase("qualifier", "(in | from) <zone>", lambda zone: None if zone == PERMANENT else zone)
vocabulary("qualifier", {"on the battlefield": PERMANENT})

phrase("feature", "<keyword name,or>", lambda names: any_of(list(map(Having, names))))


@wording("feature", "<measure> <comparison>")
def _measuring(measure: str, comparison: Comparison) -> Filter | None:
    """In "toughness greater than its power", both are its own: see `Outweighs`."""
    than = comparison.amount
    is_own = isinstance(than, Measure) and than.of in (IT, THEM) and than.measure != measure
    return None if is_own and comparison.sign == ">" else Measuring(measure, comparison)


phrase("feature", "<how many> [<counter kind>] counter[s] on (it | them | him | her)", Bearing)
phrase("feature", "[<counter kind>] counters on (it | them)", lambda kind: Bearing(SOME, kind))
phrase(
    "feature",
    "the same name as <object>",
    lambda that: None if isinstance(that, Such) else Sharing("name", that),
)
phrase("qualifier", "(with | that has | that have) <feature>", lambda feature: feature)
phrase("qualifier", "without <feature>", Non)
phrase("qualifier", "named <card name>", Named)
phrase("qualifier", "not named <card name>", lambda name: Non(Named(name)))
phrase("qualifier", "other than <object>", lambda that: Non(Is(that)))
phrase("qualifier", "(that 's | that are) <complement>", lambda complement: complement)
phrase("qualifier", "(that isn't | that aren't | that 's not) <complement>", Non)
phrase(
    "qualifier",
    "that share[s] (a | at least one) <(color | creature type | card type | permanent type)> with <object>",
    lambda what, those: None if isinstance(those, Every) else Sharing(what, those),
)
phrase("qualifier", "attached to <one>", AttachedTo)
phrase(
    "qualifier", "[that 's] <(blocking | blocked by)> <object>", lambda how, that: InCombatWith(how, Is(that))
)
phrase(
    "qualifier",
    "blocking or blocked by <object>",
    lambda that: any_of([InCombatWith("blocking", Is(that)), InCombatWith("blocked by", Is(that))]),
)
phrase("qualifier", "[that 's] attacking <whoever>", lambda who: InCombatWith("attacking", who))


@scanner("card name", lambda word: word[:1].isupper())
def _card_name(line: Line, at: int) -> Iterator[tuple[int, str]]:
    """The card's own name; or else the longest run of capitalized words, with the small words of a title."""
    if line.names and line.written[at : at + len(line.names[0])] == list(line.names[0]):
        end = at + len(line.names[0])
    else:
        end = at
        for n, word in enumerate(line.written[at:], at):
            if word[0].isupper():
                end = n + 1
            elif word not in ("of", "the", "'s") or n == at:
                break
        titled = re.match(
            r"(, [A-Z][^,.]*) , reveal it", " ".join(line.written[end:])
        )  # "Vraska, Regal Gorgon"
        end += len(titled[1].split()) if titled and end > at else 0
    if end > at:
        yield end, re.sub(r" (?=[,'!:])", "", " ".join(line.written[at:end]))


class ProtectedBy(OfObjects, frozen=True):
    player: Filter

    @rule("310.8e")
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return obj.protector is not None and self.player.fits(ctx, obj.protector)


class Outweighs(OfObjects, frozen=True):
    """One of its own numbers is greater than the other."""

    greater: str
    lesser: str

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return measured(obj, self.greater) > measured(obj, self.lesser)


phrase(
    "feature",
    "<measure> greater than (its | their) <measure>",
    lambda one, two: None if one == two else Outweighs(one, two),
)
phrase("qualifier", "you controlled", lambda: ControlledBy(Is(YOU)))
phrase("qualifier", "it 's blocking", lambda: InCombatWith("blocked by", Is(IT)))
