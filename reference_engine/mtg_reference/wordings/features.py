"""Less common things that a noun can be said to have, share or be."""

from ..model.characteristics import MANA_OF_LAND_TYPE
from ..model.tree import Amount, Filter
from ..reader.grammar import phrase, vocabulary
from .amounts import Comparison
from .filters import (
    IS_YOU,
    YOURS,
    Colors,
    ControlledBy,
    Is,
    Non,
    OfColor,
    OfType,
    OwnedBy,
    all_of,
    any_of,
)
from .nouns import wherever_it_is
from .qualifiers import Measuring, Sharing
from .selectors import Every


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
