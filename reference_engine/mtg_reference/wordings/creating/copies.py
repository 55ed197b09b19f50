"""Tokens that are copies (707.2)."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...model.characteristics import PERMANENT_TYPES, Characteristics
from ...model.context import Context
from ...model.tree import Amount, Node, Selector
from ...reader.grammar import wording
from ...reader.scope import Scope
from ...table import rule
from ...tracking import faces
from ..changing.copies import NO_EXCEPTIONS, Exceptions, to_be_copied
from .blueprints import Blueprint
from .creating import Create


class CopyOf(Blueprint, frozen=True):
    original: Selector
    exceptions: Exceptions = NO_EXCEPTIONS
    called: frozenset[str] = frozenset()

    def bind(self, scope: Scope) -> Node:
        original = scope.bind(self.original)
        said = scope.about(original)
        return CopyOf(original, scope.aside(self.exceptions), said.nouns - {"card"} if said else frozenset())

    def nouns(self) -> frozenset[str]:
        return self.called | {"token", "copy"}

    @rule("111.12", "707.1", "707.8a")
    async def kinds(self, ctx: Context) -> Sequence[Characteristics]:
        found = []
        for original in await to_be_copied(ctx, self.original):
            sides = tuple(
                self.exceptions.made_to(ctx, one) for one in faces.copiable_faces(ctx.game, original)
            )
            if len(sides) == 1:
                found.append(sides[0])
            else:
                found.append(
                    replace(sides[original.face or 0], layout=original.printed.layout, faces=sides)
                )  # 707.8a
        return [one for one in found if one.types & PERMANENT_TYPES]  # 111.5


@wording(
    "creation",
    "<count> [<token status>] token[s] (that 's a copy | that are copies) of (<singled out> | <chosen>) "
    "[and that 's <token status>] [<exceptions>]",
)
def _copies(
    amount: Amount,
    before: tuple[bool, bool] | None,
    named: Selector | None,
    some: Selector,
    after: tuple[bool, bool] | None,
    exceptions: Exceptions | None,
) -> Create | None:
    if exceptions and exceptions.counters:
        return None
    return Create(
        amount, CopyOf(named or some, exceptions or NO_EXCEPTIONS), *(before or after or (False, False))
    )
