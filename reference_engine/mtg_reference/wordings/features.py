"""Less common things that a noun can be said to have, share or be."""

from ..model.characteristics import MANA_OF_LAND_TYPE
from ..model.context import Context
from ..model.objects import GameObject
from ..model.tree import Amount, Filter
from ..queries import typeline
from ..reader.grammar import phrase, vocabulary
from .amounts import Comparison, measured
from .filters import (
    IS_YOU,
    YOURS,
    Colors,
    ControlledBy,
    Is,
    Non,
    OfColor,
    OfObjects,
    OfType,
    OwnedBy,
    all_of,
    any_of,
)
from .nouns import wherever_it_is
from .pronouns import IT
from .qualifiers import InCombatWith, Measuring, Sharing
from .selectors import Every


class Vanilla(OfObjects, frozen=True):
    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return not obj.now.abilities and not typeline.basic_land_types(obj)


class Parity(OfObjects, frozen=True):
    is_odd: bool
    measure: str

    def suits(self, ctx: Context, obj: GameObject) -> bool:
        return measured(obj, self.measure) % 2 == self.is_odd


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
    {"no abilities": Vanilla(), "a basic land type": any_of([OfType(one) for one in MANA_OF_LAND_TYPE])},
)
phrase("feature", "[an] <(odd | even)> mana value[s]", lambda word: Parity(word == "odd", "mana value"))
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
phrase("qualifier", "(it 's | <self> is) blocking", lambda this: InCombatWith("blocked by", Is(this or IT)))
phrase("complement", "both <color> and <color>", lambda *colors: all_of(*map(OfColor, colors)))
vocabulary(
    "complement",
    {"one or more colors": Colors(1, 5), "exactly two colors": Colors(2, 2), "all colors": Colors(5, 5)},
)
phrase("a kind", "(a | an) <noun>", wherever_it_is)
phrase("complement", "<a kind,or>", lambda kinds: any_of(kinds) if kinds[1:] else None)
