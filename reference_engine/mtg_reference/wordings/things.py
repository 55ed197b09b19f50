"""Phrases that name players and objects.

| Category | Is |
|---|---|
| `object`, `player` | Named outright: "this creature", "target land", "all creatures", "its controller" |
| `some` | Left to a choice: "a land you control". An instruction gets these through `choices.objects` |
| `objects` | Either of those, cards by zone ("your hand"), or several joined by "and" |
| `definite` | Players or objects, or both, with no choice left |
| `one` | A filter for a party to an event: "another creature", "this creature", "an opponent" |
"""

from typing import Any

from msgspec.structs import replace

from ..model.context import Context
from ..model.objects import Entity, Player
from ..model.references import ONE, YOU, Number
from ..model.tree import Amount, Filter, Selector, Target
from ..queries import influence, players
from ..reader.grammar import include, phrase, vocabulary, wording
from ..reader.scope import PLAYERS
from .amounts import Count, halved
from .filters import ANYTHING, CARD, CREATURE, OPPONENT, PERMANENT, PLAYER, In, Is, OfType, all_of, any_of
from .nouns import described, other
from .pronouns import IT, SELF, THAT_PLAYER, THEM, Pronoun
from .selectors import Attached, Behind, Defending, Every, Some, Such, Together, Top

ANY_TARGET = any_of(
    [CREATURE, all_of(OfType("Planeswalker"), PERMANENT), all_of(OfType("Battle"), PERMANENT), PLAYER]
)


def _counted(amount: Amount, up_to: bool) -> Target:
    if isinstance(amount, Number):
        return Target(ANYTHING, 0 if up_to else amount.number, amount.number)
    return Target(ANYTHING, int(not up_to), None, amount)


phrase("target count", "[<(up to)>] <number>", lambda up_to, amount: _counted(amount, bool(up_to)))
vocabulary(
    "target count",
    {
        "any number of": Target(ANYTHING, 0, None),
        "one or two": Target(ANYTHING, 1, 2),
        "one , two , or three": Target(ANYTHING, 1, 3),
        "one or more": Target(ANYTHING, 1, None),
    },
)
phrase(
    "target", "[<(another)>] target <noun>", lambda another, noun: Target(other(noun) if another else noun)
)
phrase(
    "target", "any [<(other)>] target", lambda another: Target(other(ANY_TARGET) if another else ANY_TARGET)
)
phrase("target", "[each of] <target count> targets", lambda count: replace(count, filter=ANY_TARGET))
phrase(
    "target",
    "[each of] <target count> [<(other)>] target <noun or nouns>",
    lambda count, another, noun: replace(count, filter=other(noun) if another else noun),
)
phrase(
    "named",
    "<target> [<(of an opponent 's choice)>]",
    lambda target, theirs: replace(target, picked_by_opponent=bool(theirs)),
)
phrase("named", "(each <each noun> | all <nouns>)", lambda one, many: Every(one or many))
phrase(
    "named",
    "(enchanted | equipped | fortified) <segment>",
    lambda noun: (
        None
        if noun.plural or noun.adjectives
        else Attached(
            all_of(*map(OfType, noun.types), PLAYER if noun.carrier in ("player", "opponent") else PERMANENT)
        )
    ),
)
phrase("bare", "<nouns>", Every)


def _is_player(selector: Selector) -> bool:
    description = selector.noun if isinstance(selector, Attached) else getattr(selector, "filter", ANYTHING)
    return description.places() == PLAYERS


phrase("singled out", "<named>", lambda named: None if _is_player(named) else named)
include("singled out", "self", "pronoun")
include("object", "singled out")
phrase("object", "<bare>", lambda bare: None if _is_player(bare) else bare)
phrase("object", "(<self> | <pronoun>) from <zone>", lambda this, that, zone: Such(this or that, zone))
vocabulary("possessive", {"its": IT, "(his | her)": SELF, "their": THEM})
phrase("possessive", "<singled out> ('s | ')", lambda that: that)

phrase(
    "player", "(<named> | <bare>)", lambda named, bare: (named or bare) if _is_player(named or bare) else None
)
vocabulary(
    "player",
    {
        "you": YOU,
        "(that player | the player | they | them | that opponent)": THAT_PLAYER,
        "those players": Pronoun("player", True),
    },
)
vocabulary("player", {"[each of] your opponents": Every(OPPONENT), "[the] defending player": Defending()})
phrase("player", "<possessive> <(controller | owner)>", Behind)
vocabulary("whose", {"your": YOU, "(their | his or her)": THAT_PLAYER})
phrase("whose", "<player> ('s | ')", lambda who: who)

phrase("some", "(a | an) <noun>", Some)
phrase("some", "another <noun>", lambda noun: Some(other(noun)))
phrase(
    "some",
    "[<(up to)>] <several> <noun or nouns>",
    lambda up_to, amount, noun: Some(noun, amount, bool(up_to)),
)
phrase("some", "any number of <nouns>", lambda noun: Some(noun, None))
phrase(
    "some",
    "[<(up to)>] <several> of <pronoun>",
    lambda up_to, amount, those: Some(Is(those), amount, bool(up_to)),
)
phrase(
    "chosen",
    "<some> [<(at random)> | of (their | your) choice]",
    lambda some, randomly: replace(some, at_random=bool(randomly)),
)
phrase(
    "pile", "the top [<number>] card[s] of <whose> library", lambda amount, whose: Top(amount or ONE, whose)
)
phrase(
    "pile",
    "[all [the] cards (from | in)] <whole zone>",
    lambda zone: None if zone in (PERMANENT, In("exile")) else Every(all_of(CARD, zone)),
)

include("lot", "singled out", "chosen", "pile")
include("objects", "object", "chosen", "pile")
phrase("objects", "<lot,and>", lambda lots: Together(lots) if len(lots) > 1 else None)
include("party", "singled out", "player")
include("definite", "object", "player")
phrase("definite", "<party,and>", lambda parties: Together(parties) if len(parties) > 1 else None)
phrase("definite", "you and <bare>", lambda bare: Together((YOU, bare)))
include("thing", "definite", "chosen")

phrase("just one", "<singled out>", lambda that: that.filter if isinstance(that, Every) else Is(that))
phrase("just one", "(a | an) <noun>", lambda noun: noun)
phrase("just one", "another <noun>", other)
include("just one", "whoever")
phrase("one", "<just one,or>", any_of)
phrase("player", "the <(controller | owner)> of <singled out>", lambda relation, that: Behind(that, relation))
phrase("target", "(another | a second | a third) target", lambda: Target(other(ANY_TARGET)))
phrase("target", "a (second | third) target <noun>", lambda noun: Target(other(noun)))


class _OpponentOf(Filter, frozen=True):
    player: Selector

    def fits(self, ctx: Context, entity: Entity) -> bool:
        others = influence.named_players(ctx, self.player)
        return isinstance(entity, Player) and any(
            players.are_opponents(ctx.game, one, entity) for one in others
        )


vocabulary("player", {"each of that player 's opponents": Every(all_of(PLAYER, _OpponentOf(THAT_PLAYER)))})


@wording("chosen", "half the <nouns> [of (their | your) choice] , rounded <(up | down)>")
def _half_of(those: Filter, way: str) -> Selector:
    return Some(those, halved(Count(those), way))


phrase(
    "definite",
    "(<self> | <named>) and <bare>",
    lambda this, host, bare: Together((this or host, bare)) if this or isinstance(host, Attached) else None,
)


@wording("target", "target <segment> <qualifier> or <quality> <noun>")
def _one_or_another(first: Any, qualifier: Filter, quality: Filter, second: Filter) -> Target | None:
    """Each alternative has a description of its own."""
    described_first = described((first,), (qualifier,))
    return Target(any_of([described_first, all_of(quality, second)])) if described_first else None


@wording("target", "<target count> [<(other)>] target <nouns> from the battlefield and/or <nouns>")
def _here_or_there(count: Target, another: str | None, here: Filter, there: Filter) -> Target:
    return replace(count, filter=any_of([other(here) if another else here, there]))


@wording("target", "target opponent , <noun> , or <noun>")
def _opponent_or_theirs(first: Filter, second: Filter) -> Target | None:
    """Only where each says whose it is, so that nothing is shared between them."""
    is_whole = all("controlled" in one.nouns() for one in (first, second))
    return Target(any_of([OPPONENT, first, second])) if is_whole else None


phrase("definite", "you , <bare> , and <bare>", lambda one, two: Together((YOU, one, two)))
