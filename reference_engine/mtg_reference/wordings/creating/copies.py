"""Tokens that are copies (707.2)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...model.characteristics import Characteristics
from ...model.context import Context
from ...model.tree import Amount, Node, Selector
from ...queries import influence
from ...reader.grammar import phrase, wording
from ...reader.scope import Scope
from ...table import rule
from ...tracking import faces
from .blueprints import Blueprint
from .creating import Create


class CopyOf(Blueprint, frozen=True):
    original: Selector
    called: frozenset[str] = frozenset()

    def nouns(self) -> frozenset[str]:
        return self.called | {"token", "copy"}

    def bind(self, scope: Scope) -> Node:
        original = scope.bind(self.original)
        said = scope.about(original)
        return replace(self, original=original, called=said.nouns - {"card"} if said else frozenset())

    @rule("111.12", "707.2")
    async def kinds(self, ctx: Context) -> Sequence[Characteristics]:
        await self.original.choose(ctx)
        return [faces.copiable_values(ctx.game, one) for one in influence.known_objects(ctx, self.original)]


phrase(
    "token copy",
    "(that 's a copy | that are copies) of (<singled out> | <chosen>)",
    lambda one, some: CopyOf(one or some),
)


@wording("creation", "<count> [<token status>] token[s] <token copy> [and that 's <token status>]")
def _copies(
    amount: Amount, before: tuple[bool, bool] | None, copy: CopyOf, after: tuple[bool, bool] | None
) -> Create:
    return Create(amount, copy, *(before or after or (False, False)))
