"""Separating objects into two piles, and choosing one (700.3)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...asking import choices, sharing
from ...errors import UnreadError
from ...model.context import Context, Result
from ...model.objects import Entity
from ...model.references import ACTOR, THIS, ResultOf
from ...model.tree import Instruction, Node, Selector
from ...queries import influence
from ...reader.grammar import include, phrase, vocabulary
from ...reader.scope import Mention, Scope
from ...table import rule
from ..chosen import Choose
from ..moving.the_rest import begin_group, take_from_group
from ..pronouns import Pronoun


class Separate(Instruction, frozen=True):
    what: Selector
    first_pile: int = 0  # the key under which it is kept

    def bind(self, scope: Scope) -> Node:
        what = scope.bind(self.what)
        said = scope.about(what)
        if said is None or not said.places:
            raise UnreadError("it does not say where they are")
        bound = replace(self, what=what, first_pile=scope.new_key())
        begin_group(scope, self.key, said.places)
        scope.notes["piles"] = bound, said.places
        return bound

    @rule("700.3", "700.3a", "700.3c", "700.3d")
    async def do(self, ctx: Context) -> Result:
        objects = await choices.objects(ctx, self.what)
        first, _ = await sharing.piles(ctx, ctx.actor, objects)
        ctx.results[self.first_pile] = Result(things=tuple(first))
        return Result(things=tuple(objects))


class APile(Selector, frozen=True):
    """The pile that the sentence's subject chooses, or else `chooser`."""

    chooser: Selector = ACTOR
    whole: Selector = THIS
    first: Selector = THIS
    key: int = 0

    def bind(self, scope: Scope) -> Node:
        if "piles" not in scope.notes:
            raise UnreadError("no piles have been made")
        made, places = scope.notes["piles"]
        bound = APile(
            scope.bind(self.chooser), ResultOf(made.key), ResultOf(made.first_pile), scope.new_key()
        )
        take_from_group(scope, bound.key)
        scope.mentions.append(Mention(ResultOf(bound.key), frozenset({"pile"}), places))
        return bound

    async def choose(self, ctx: Context) -> None:
        first = influence.objects(ctx, self.first)
        second = [one for one in influence.objects(ctx, self.whole) if one not in first]
        for player in influence.named_players(ctx, self.chooser):
            taken = await sharing.pile(replace(ctx, acting=player), [first, second])
            ctx.results[self.key] = Result(things=tuple(taken), amount=len(taken))

    def select(self, ctx: Context) -> Sequence[Entity]:
        return ResultOf(self.key).select(ctx)


phrase("action", "separate <handled> into two piles", Separate)
vocabulary("a pile", {"(one | a) pile": APile(), "one of (those | the) piles": APile()})
phrase("a pile", "the pile of <whose> choice", APile)
include("lot", "a pile")
phrase("action", "choose <a pile>", Choose)
vocabulary("lot", {"(that | the chosen) pile": Pronoun("pile")})
phrase("lot", "all (cards | creatures | permanents) (in | from) <a pile>", lambda pile: pile)
