"""Choosing a colour, type, name or player, and "the chosen ..." (607.2d). The source keeps the choice."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import replace

from ..asking import choices, naming
from ..errors import UnreadError
from ..events import carrying_out
from ..model.characteristics import MANA_OF_LAND_TYPE
from ..model.context import Context, Result
from ..model.objects import Entity, GameObject, Player
from ..model.references import ACTOR, Known, ResultOf
from ..model.subtypes import CREATURE_TYPES, LAND_TYPES
from ..model.tree import Filter, Instruction, Node, Selector, Spoken, Target, Variable, walk
from ..reader.grammar import lexicon, phrase, vocabulary
from ..reader.scope import PLAYERS, Scope
from ..table import rule
from .conditions import Fits
from .filters import ANYTHING, OPPONENT, PLAYER, Non, OfColor, OfType
from .qualifiers import Named
from .selectors import Some, Together
from .words import CARD_TYPES

_AMONG: dict[str, Collection[str] | None] = {
    "creature type": CREATURE_TYPES,
    "basic land type": tuple(MANA_OF_LAND_TYPE),
    "land type": LAND_TYPES,
    "card type": CARD_TYPES,
    "card name": None,
}


def _slot(kind: str) -> str:
    return kind.split()[-1]


@rule("105.4", "201.4", "205.3e", "607.2d", "607.4")
async def choose_word(ctx: Context, kind: str) -> str:
    word = (
        await naming.color(ctx)
        if kind == "color"
        else await naming.word(ctx, f"Choose a {kind}", _AMONG[kind])
    )
    ctx.source.chosen[_slot(kind)] = word
    return word


class Naming(Instruction, frozen=True):
    """A choice of a word, which later text may call "that color", "that type" or "that name"."""

    def participle(self) -> str:
        return "named"

    def bind(self, scope: Scope) -> Node:
        scope.notes["named"] = True
        return scope.bind_fields(self)


class ChooseWord(Naming, frozen=True):
    kind: str

    async def do(self, ctx: Context) -> Result:
        return Result(word=await choose_word(ctx, self.kind))


class Choose(Instruction, frozen=True):
    """Players or objects, which later text speaks of."""

    what: Selector

    def participle(self) -> str:
        return "chosen"

    def bind(self, scope: Scope) -> Node:
        if isinstance(self.what, Target) and scope.about(ACTOR):
            raise UnreadError("another player would have to choose the target")
        scope.notes["chose"] = True
        is_a_player = isinstance(self.what, Some) and self.what.filter.places() == PLAYERS
        if isinstance(self.what, Some | Together) and not is_a_player:
            scope.notes["chosen"] = self.key
        return scope.bind_fields(self)

    async def do(self, ctx: Context) -> Result:
        chosen = await choices.affected(ctx, self.what)
        for player in (one for one in chosen if isinstance(one, Player)):
            ctx.source.chosen["player"] = player
        ctx.source.chosen_objects = tuple(one for one in chosen if isinstance(one, GameObject))
        return Result(bool(chosen), tuple(chosen), len(chosen))


class ChosenWord(Variable, Spoken, frozen=True):
    """ "The chosen color"; with `asks`, "the color of your choice"."""

    kind: str
    asks: bool = False

    def said(self, ctx: Context) -> str:
        return str(ctx.source.chosen.get(_slot(self.kind), ""))

    def fixed(self, ctx: Context) -> Any:
        return self.said(ctx)


class _ThatWord(ChosenWord, frozen=True):
    def bind(self, scope: Scope) -> Node:
        if not scope.notes.get("named"):
            raise UnreadError(f"no {self.kind} has been chosen")
        return ChosenWord(self.kind)


class OfChosen(Filter, Variable, frozen=True):
    """Of the chosen colour, type or name. If no choice was made, nothing is (607.5a)."""

    word: ChosenWord

    @rule("607.2d", "607.5a")
    def fits(self, ctx: Context, entity: Entity) -> bool:
        return self.fixed(ctx).fits(ctx, entity)

    def fixed(self, ctx: Context) -> Filter:
        word = self.word.said(ctx)
        if not word:
            return Non(ANYTHING)
        return {"color": OfColor, "name": Named}.get(_slot(self.word.kind), OfType)(word)


class ChosenPlayer(Selector, Variable, frozen=True):
    def bind(self, scope: Scope) -> Node:
        scope.mention(self, PLAYER)
        return self

    def select(self, ctx: Context) -> Sequence[Entity]:
        player = ctx.source.chosen.get("player")
        return (player,) if isinstance(player, Player) else ()

    def fixed(self, ctx: Context) -> Node:
        return Known(tuple(self.select(ctx)))


async def ask_for_choices(ctx: Context, part: object) -> None:
    for kind in dict.fromkeys(one.kind for one in walk(part) if isinstance(one, ChosenWord) and one.asks):
        await choose_word(ctx, kind)


lexicon("word kind", {kind: kind for kind in ("color", *_AMONG)})
phrase("action", "choose a <word kind>", ChooseWord)
phrase("action", "choose (<target> | <chosen>)", lambda target, some: Choose(target or some))
phrase("chosen word", "the chosen <(color | type | name)>", ChosenWord)
phrase("chosen word", "the chosen <(card name | creature type)>", ChosenWord)
phrase("chosen word", "that <(color | type | name)>", _ThatWord)
phrase("chosen word", "the <word kind> of your choice", lambda kind: ChosenWord(kind, asks=True))
phrase("qualifier", "(of | with) <chosen word>", lambda word: None if word.asks else OfChosen(word))
vocabulary("player", {"the chosen (player | opponent)": ChosenPlayer()})


class ByAnOpponent(Instruction, frozen=True):
    """The controller chooses which opponent does it."""

    body: Instruction

    def bind(self, scope: Scope) -> Node:
        if isinstance(self.body, Choose) and isinstance(self.body.what, Target):
            raise UnreadError("another player would have to choose the target")
        scope.mention(ResultOf(self.key), OPPONENT)
        return scope.bind_fields(self)

    async def do(self, ctx: Context) -> Result:
        opponent = await choices.an_opponent(ctx)
        ctx.results[self.key] = chosen = Result(things=(opponent,))
        await carrying_out.follow(replace(ctx, acting=opponent), self.body)
        return chosen


phrase("clause", "an opponent <does>", ByAnOpponent)
phrase("fact", "<singled out> has the chosen name", lambda that: Fits(that, OfChosen(ChosenWord("name"))))
phrase("qualifier", "that (isn't | aren't) of <chosen word>", lambda word: Non(OfChosen(word)))
