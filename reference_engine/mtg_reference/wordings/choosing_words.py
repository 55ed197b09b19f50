"""Narrower choices of a word, choices of a number, and anchor words (614.12c)."""

from collections.abc import Iterator

from msgspec.structs import replace

from ..asking import naming
from ..errors import UnreadError
from ..model.abilities import Ability
from ..model.characteristics import COLOR_OF
from ..model.context import Context, Result
from ..model.objects import GameObject
from ..model.references import ResultSize
from ..model.tree import Amount, Condition, Filter, Instruction, Node, Selector
from ..reader.grammar import phrase, scanner, vocabulary, wording
from ..reader.parser import Line
from ..reader.scope import Scope
from ..table import rule
from .amounts import Comparison
from .arriving import AsItEnters
from .chosen import Choose, ChooseWord, Naming
from .conditions import both
from .filters import CARD
from .flow import Steps
from .pronouns import SELF
from .standing import Several
from .words import CARD_TYPES


class ChosenNumber(Amount, frozen=True):
    slot: str = "number"

    @rule("607.2d", "607.2g")
    def value(self, ctx: Context) -> int:
        number = ctx.source.chosen.get(self.slot)
        return number if isinstance(number, int) else 0


class ChooseNumberFrom(Instruction, frozen=True):
    least: int = 0
    most: int | None = None

    def bind(self, scope: Scope) -> Node:
        scope.that_much = ResultSize(self.key)
        return self

    async def do(self, ctx: Context) -> Result:
        ctx.source.chosen["number"] = number = await naming.number(
            ctx, "Choose a number", self.most, self.least
        )
        return Result(amount=number)


class ChooseColorBut(Naming, frozen=True):
    color: str

    async def do(self, ctx: Context) -> Result:
        ctx.source.chosen["color"] = color = await naming.color(
            ctx, [one for one in COLOR_OF.values() if one != self.color]
        )
        return Result(word=color)


class ChooseAmong(Naming, frozen=True):
    words: tuple[str, ...]
    slot: str

    async def do(self, ctx: Context) -> Result:
        ctx.source.chosen[self.slot] = word = await naming.word(ctx, "Choose", [*map(str, self.words)])
        return Result(word=word)


class ChooseNameOf(Naming, frozen=True):
    """Only the cards in the game are known, so any other name is taken on trust. It can match nothing."""

    such: Filter

    @rule("201.4", "201.4a")
    async def do(self, ctx: Context) -> Result:
        faces_ = [face for obj in ctx.game.objects() for face in obj.printed.faces or (obj.printed,)]
        unfit = {
            face.name
            for face in faces_
            if not self.such.fits(ctx, GameObject.new("", face, ctx.actor, "exile"))
        }
        ctx.source.chosen["name"] = await naming.word(ctx, "Choose a card name", None, unfit)
        return Result()


class Anchored(Condition, frozen=True):
    word: str

    @rule("607.2f", "607.2m", "614.12c")
    def holds(self, ctx: Context) -> bool:
        return ctx.source.chosen.get("name") == self.word


@scanner("anchor word", str.istitle)
def _anchor_word(line: Line, at: int) -> Iterator[tuple[int, str]]:
    if at < len(line.written) and line.written[at].istitle():
        yield at + 1, line.written[at]


phrase("anchored", "• <anchor word> — <ability>", lambda word, ability: (word, ability))


@wording("line", "as <self> enters , choose <anchor word,or> . <anchored+>")
def _with_anchors(
    _: Selector, words: tuple[str, ...], anchored: tuple[tuple[str, Ability], ...]
) -> tuple[Ability, ...] | None:
    if words != tuple(word for word, _ in anchored):
        return None
    parts = [
        (word, part)
        for word, ability in anchored
        for part in (ability.parts if isinstance(ability, Several) else [ability])
    ]
    return AsItEnters(SELF, ChooseAmong(words, "name")), *(
        _Anchor(part, word, zones=part.zones) for word, part in parts
    )


class _Anchor(Ability, frozen=True):
    ability: Ability
    word: str

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind(self.ability)
        return replace(bound, only_while=both(bound.only_while, Anchored(self.word)))


phrase(
    "action",
    "choose a number [between <integer> and <integer>]",
    lambda least, most: ChooseNumberFrom(least or 0, most),
)
vocabulary("term", {"the [last] chosen number": ChosenNumber()})
phrase("action", "choose a color other than <color>", ChooseColorBut)
phrase(
    "action",
    "choose (a | an) <noun> name",
    lambda such: ChooseNameOf(such) if such != CARD and "card" in such.nouns() else None,
)
vocabulary("action", {"choose any card name": ChooseWord("card name")})
phrase("action", "choose <card type,or>", lambda types: ChooseAmong(types, "type") if types[1:] else None)
phrase(
    "action",
    "choose a <word kind> and (<chosen> | a <word kind>)",
    lambda kind, some, other: Steps((ChooseWord(kind), Choose(some) if some else ChooseWord(other))),
)
phrase(
    "action",
    "choose a card type other than <card type,or>",
    lambda but: ChooseAmong(tuple(one for one in CARD_TYPES if one not in but), "type"),
)
phrase("action", "choose <subtype,or>", lambda types: ChooseAmong(types, "type") if types[1:] else None)


class _TheNumber(Amount, frozen=True):
    def bind(self, scope: Scope) -> Node:
        if not any(isinstance(one, ChooseNumberFrom) for one in scope.done):
            raise UnreadError("no number has been chosen")
        return ChosenNumber()


vocabulary("comparison", {"equal to the number": Comparison("=", _TheNumber())})
