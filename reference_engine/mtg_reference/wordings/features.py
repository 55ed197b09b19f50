"""Less common things that a noun can be said to have, share or be."""

from ..model.characteristics import MANA_OF_LAND_TYPE
from ..model.context import Context
from ..model.objects import GameObject
from ..model.references import EACH
from ..model.tree import Amount, Condition, Filter
from ..reader.grammar import phrase, vocabulary, wording
from .amounts import Arithmetic, Comparison, Count, Measure
from .conditions import Compare, Not, exists
from .filters import (
    CARD,
    IS_YOU,
    YOURS,
    Colors,
    ControlledBy,
    In,
    Is,
    Non,
    OfColor,
    OfObjects,
    OfType,
    OwnedBy,
    Whereby,
    all_of,
    any_of,
)
from .nouns import wherever_it_is
from .pronouns import IT, Bound
from .qualifiers import Measuring, Sharing
from .selectors import Behind, Every, Some


def _sized(size: tuple[Amount, Amount]) -> Filter:
    return all_of(
        *(
            Measuring(measure, Comparison("=", amount))
            for measure, amount in zip(("power", "toughness"), size, strict=True)
        )
    )


phrase("adjective", "<size>", _sized)
vocabulary(
    "feature",
    {"a basic land type": any_of([OfType(one) for one in MANA_OF_LAND_TYPE])},
)
phrase("qualifier", "that (doesn't | don't) have <feature>", Non)
phrase(
    "qualifier",
    "that (doesn't | don't) share a <(color | creature type | card type)> with <object>",
    lambda what, those: Non(Sharing(what, those)),
)
phrase(
    "qualifier",
    "that share[s] a <(color | creature type | card type)> with (a | an) <noun>",
    lambda what, noun: Sharing(what, Every(noun)),
)
phrase(
    "feature",
    "the same name as (a | an) <noun>",
    lambda noun: Sharing("name", Every(noun)) if noun.places() else None,
)
phrase("qualifier", "other than (a | an) <noun>", lambda noun: Non(wherever_it_is(noun)))
phrase(
    "qualifier",
    "controlled by <player>",
    lambda who: ControlledBy(who.filter if isinstance(who, Every) else Is(who)),
)
vocabulary(
    "qualifier",
    {
        "you control but don't own": all_of(YOURS, Non(OwnedBy(IS_YOU))),
        "you own but don't control": all_of(OwnedBy(IS_YOU), Non(YOURS)),
    },
)
phrase("complement", "both <color> and <color>", lambda *colors: all_of(*map(OfColor, colors)))
vocabulary(
    "complement",
    {"one or more colors": Colors(1, 5), "exactly two colors": Colors(2, 2), "all colors": Colors(5, 5)},
)
phrase("a kind", "(a | an) <noun>", wherever_it_is)
phrase("complement", "<a kind,or>", lambda kinds: any_of(kinds) if kinds[1:] else None)


class _Costing(OfObjects, frozen=True):
    costs: tuple[str, ...]

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return obj.now.mana_cost in self.costs


def _in_total(comparison: Comparison) -> Filter:
    total = Arithmetic(Measure(EACH, "power"), "plus", Measure(EACH, "toughness"))
    return Whereby(Compare(total, comparison))


@wording("feature", "mana value less than or equal to the number of cards in its controller 's graveyard")
def _within_its_graveyard() -> Filter:
    theirs = all_of(In("graveyard"), CARD, OwnedBy(Is(Bound(Behind(EACH)))))
    return Whereby(Compare(Measure(EACH, "mana value"), Comparison("<=", Count(theirs))))


phrase("feature", "mana cost <mana,or>", _Costing)
phrase("feature", "total power and toughness <bound>", _in_total)
phrase("some", "an exiled card <qualifier+>", lambda more: Some(all_of(CARD, In("exile"), *more)))
phrase("qualifier", "in exile and in <whole zone>", lambda zone: any_of([In("exile"), zone]))
vocabulary("qualifier", {"you already control": YOURS})


@wording("fact", "it doesn't have the same name as another <noun> or (a | an) <noun>")
def _has_no_namesake(one: Filter, two: Filter) -> Condition:
    return Not(exists(all_of(any_of([all_of(one, Non(Is(IT))), two]), Sharing("name", IT))))


phrase(
    "qualifier",
    "that doesn't share a creature type with (a | an) <noun> or (a | an) <noun>",
    lambda *kinds: Non(Sharing("creature type", Every(any_of(kinds)))),
)
