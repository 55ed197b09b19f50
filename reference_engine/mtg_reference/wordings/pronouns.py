"""Words that refer back: "it", "that player", "the sacrificed creature". Binding replaces each of them."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import astuple

from ..errors import UnreadError, UnsupportedError
from ..model.abilities import ON_BATTLEFIELD, ON_STACK
from ..model.characteristics import PERMANENT_TYPES
from ..model.context import Context
from ..model.objects import Entity
from ..model.references import EACH, THIS, Known, OfEvent, ResultOf, This
from ..model.tree import Filter, Instruction, Node, Selector, Variable
from ..reader.grammar import include, lexicon, phrase, vocabulary
from ..reader.scope import PLAYERS, Mention, Scope
from ..table import rule
from .filters import ANYTHING, CARD, In, Is, OfType, all_of
from .selectors import Behind, ExiledWithThis, Together, settled
from .words import plural

_PERMANENT_NOUNS = frozenset(one.lower() for one in PERMANENT_TYPES)


class Self(Selector, frozen=True):
    """ "This creature", or with `by_name` the card's name."""

    by_name: bool = False

    def bind(self, scope: Scope) -> Node:
        if self.by_name and scope.notes.get("granted"):
            scope.mentions.append(Mention(Giver(), frozenset({"permanent"}), ON_BATTLEFIELD))
            return Giver()
        scope.mentions.append(Mention(THIS, scope.own_nouns, None))
        return THIS


class Giver(Selector, Variable, frozen=True):
    """A card's name, in an ability that it gives to another object."""

    def select(self, ctx: Context) -> Sequence[Entity]:
        raise UnsupportedError("a way to tell which object gave that ability")

    @rule("201.5a")
    def fixed(self, ctx: Context) -> Node:
        return Known((ctx.source,))


class Pronoun(Selector, frozen=True):
    """With a noun, "that ..." or "those ..."; without, "it" or "them". `plural` None is either."""

    is_pronoun = True
    noun: str = ""
    plural: bool | None = False

    def bind(self, scope: Scope) -> Node:
        fitting = [one for one in scope.mentions if self._may_mean(one)]
        if not fitting:
            raise UnreadError(f'nothing has been mentioned that "{self.noun or "it"}" could mean')
        if self.noun == "card":  # the text would say "this card"
            fitting = [one for one in fitting if one.selector != THIS] or fitting
        said = ([one for one in fitting if not one.weak and not self.noun] or fitting)[-1]
        if self.noun.endswith(" or player") and isinstance(said.selector, Behind):  # not its controller
            said = next((one for one in fitting if one.selector == said.selector.those), said)
        may_be_an_object = (
            said.places != PLAYERS if said.selector == EACH else "players" not in (said.places or ())
        )
        if self.noun in ("player", "opponent") and may_be_an_object:
            return scope.bind(Behind(Bound(said.selector), "owner" if _by_owner(said) else "controller"))
        scope.mentions.append(said._replace(selector=settled(said.selector), weak=False))
        return settled(said.selector)

    def is_plural(self) -> bool:
        return bool(self.plural)

    def _may_mean(self, said: Mention) -> bool:
        is_player = said.places == PLAYERS
        if self.plural is not None and said.plural != self.plural:
            return False
        if self.noun in ("player", "opponent"):
            return "players" in (said.places or ()) or "controlled" in said.nouns
        if self.noun == "spell or ability":
            return said.selector != THIS and "stack" in (said.places or ON_STACK)
        if self.noun == "planeswalker or player":
            return "planeswalker" in said.nouns - {"creature"} or "players" in (said.places or ())
        if self.noun == "permanent or player":
            is_there = (said.places or PLAYERS) & {"battlefield", "players"}
            return said.selector != THIS and "source" not in said.nouns and bool(is_there)
        if self.noun == "creature" and "player" in said.nouns:
            return False  # "any target" need not be one
        if is_player or not self.noun:
            return not is_player
        if said.selector == THIS and not (self.noun == "card" and said.places):
            return False
        if self.noun == "card":
            return "card" in said.nouns or "battlefield" not in (said.places or ON_BATTLEFIELD)
        if self.noun == "permanent":
            return "battlefield" in (said.places or ()) or bool(said.nouns & {"permanent", *_PERMANENT_NOUNS})
        return (
            self.noun in said.nouns
            or self.noun == "source"
            or (self.noun == "creature" and said.places == ON_BATTLEFIELD and not said.nouns)
        )


def _by_owner(said: Mention) -> bool:
    """Whether the player came up as its owner, and someone else may control it by now."""
    return "owned" in said.nouns and "battlefield" in (said.places or ())


class Bound(Selector, frozen=True):
    """A selector that is bound already, inside a node that is yet to be."""

    selector: Selector

    def bind(self, scope: Scope) -> Node:
        return self.selector


class Treated(Selector, frozen=True):
    """ "The sacrificed creature", "cards exiled this way": what an earlier instruction did that to."""

    participle: str
    noun: Filter = ANYTHING
    plural: bool = False

    def bind(self, scope: Scope) -> Node:
        earlier = scope.last(self.participle)
        if earlier is None and self.participle == "exiled":
            if exiling := scope.notes.get("exiled by giver"):
                scope.mention(cards := _ExiledByGiver(exiling.key), all_of(CARD, In("exile")))
                return cards
            return scope.bind(ExiledWithThis())
        if earlier is None:
            raise UnreadError(f"nothing has been {self.participle}")
        those = self._those(scope, earlier)
        where = scope.notes.get("where", {}).get(earlier.key)
        scope.mentions.append(Mention(those, self.noun.nouns(), where, self.plural))
        return those

    def _those(self, scope: Scope, latest: Instruction) -> Selector:
        """What the latest such instruction did it to. But "the chosen cards" are those of every choice."""
        costs = scope.notes.get("costs", ())
        alike = [one for one in scope.done if one.participle() == self.participle and one.key not in costs]
        if self.participle == "chosen" and self.plural and alike[1:]:
            return Together(tuple(ResultOf(one.key) for one in alike))
        if self.participle == "exiled" and any(THIS in astuple(one) for one in alike[:-1]):
            raise UnreadError("it is not plain whether this card is one of them")
        return ResultOf(latest.key)


class _ExiledByGiver(Selector, Variable, frozen=True):
    """ "The exiled card", in an ability that is given by the effect that exiled it."""

    key: int

    def select(self, ctx: Context) -> Sequence[Entity]:
        raise UnsupportedError("a way to tell which card was exiled")

    def fixed(self, ctx: Context) -> Node:
        return Known(tuple(map(ctx.now, ResultOf(self.key).select(ctx))))


class Subject(Selector, frozen=True):
    """The subject of a verb such as "gets" or "deals". With `named`, this is where the sentence gives it."""

    named: Selector | None = None

    def bind(self, scope: Scope) -> Node:
        last = next((one for one in reversed(scope.mentions) if not one.weak), None)
        if self.named == THAT_PLAYER and last and last.plural and last.places == ON_BATTLEFIELD:
            raise UnreadError('"they" are the permanents there')
        if self.named:
            scope.notes["subject"] = scope.bind(self.named)
        elif "subject" not in scope.notes:
            raise UnreadError("the verb has no subject")
        elif said := scope.about(scope.notes["subject"]):
            scope.mentions.append(said)
        return cast(Selector, scope.notes["subject"])


SUBJECT, SELF, IT, THEM, THAT_PLAYER = Subject(), Self(), Pronoun(), Pronoun(plural=True), Pronoun("player")

include("noun word", "type word")
vocabulary(
    "noun word", {word: word for word in ("card", "spell", "permanent", "token", "source", "ability", "copy")}
)
phrase("noun words", "<type words>", lambda word: word)
lexicon("noun words", {plural(word): word for word in ("card", "spell", "permanent", "token", "copy")})
phrase("self", "this <noun word>", lambda noun: None if noun in ("ability", "copy", "source") else SELF)
phrase("self", "<own name>", lambda _: Self(by_name=True))
vocabulary("self", {"(he | she | him | her)": SELF})
vocabulary(
    "pronoun",
    {
        "it": IT,
        "(them | they | each of them)": THEM,
        "that permanent or player": Pronoun("permanent or player"),
        "that spell or ability": Pronoun("spell or ability"),
        "that player or planeswalker": Pronoun("planeswalker or player"),
    },
)
vocabulary("pronoun", {"that creature or player": Pronoun("permanent or player")})
phrase("pronoun", "(that | the) <noun word> [card]", lambda noun: Pronoun(noun.lower()))
phrase("pronoun", "([each of] those | the) <noun words>", lambda noun: Pronoun(noun.lower(), True))
lexicon(
    "participle",
    {
        word: word
        for word in (
            "sacrificed",
            "discarded",
            "exiled",
            "revealed",
            "destroyed",
            "milled",
            "returned",
            "tapped",
            "drawn",
            "chosen",
            "countered",
            "created",
        )
    },
)
phrase("pronoun", "the <participle> <noun word>", lambda done, noun: Treated(done, OfType(noun.title())))
phrase(
    "pronoun", "the <participle> <noun words>", lambda done, noun: Treated(done, OfType(noun.title()), True)
)
phrase("qualifier", "<participle> this way", lambda done: Is(Treated(done)))
phrase("qualifier", "exiled with <self>", lambda _: Is(ExiledWithThis()))
phrase("qualifier", "(from among | among) <pronoun>", Is)
phrase("qualifier", "exiled with it", lambda: Is(_ExiledWithIt()))


class _ExiledWithIt(Selector, frozen=True):
    def bind(self, scope: Scope) -> Node:
        if not isinstance(scope.aside(IT), This):
            raise UnreadError('"it" is not the object that exiled them')
        return scope.bind(ExiledWithThis())


vocabulary("just one", {"either of those creatures": Is(Pronoun("creature", True))})


class _TheOther(Selector, frozen=True):
    """The second party to the trigger event."""

    def bind(self, scope: Scope) -> Node:
        return scope.among(
            Pronoun("creature"), lambda one: one.weak and isinstance(one.selector, OfEvent | ResultOf)
        )


vocabulary("pronoun", {"the other creature": _TheOther()})
