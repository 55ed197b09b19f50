"""Sentences that go on describing the tokens of the sentence before."""

from msgspec.structs import replace

from ...model.abilities import Ability
from ...model.tree import Instruction, walk
from ...reader.grammar import phrase
from ..sentences import Amendment, altered
from .blueprints import Described, with_abilities
from .creating import Create


class _TokensHave(Amendment, frozen=True):
    """These are part of what the token is, and so are copied with it (111.3)."""

    abilities: tuple[Ability, ...]

    def amend(self, previous: Instruction) -> Instruction | None:
        made = [one for one in walk(previous) if isinstance(one, Create)]
        if len(made) != 1 or not isinstance(made[0].token, Described):
            return None
        token = with_abilities(made[0].token, self.abilities)
        return altered(previous, Create, lambda one: replace(one, token=token))


class _TokensEnter(Amendment, frozen=True):
    status: tuple[bool, bool]

    def amend(self, previous: Instruction) -> Instruction | None:
        tapped, attacking = self.status
        return altered(previous, Create, lambda one: replace(one, tapped=tapped, attacking=attacking))


phrase(
    "sentence",
    "((it | the token | that token) has | (they | the tokens | those tokens) have) <granted,and> .",
    _TokensHave,
)
phrase("sentence", "((the | that) token enters | (the | those) tokens enter) <token status> .", _TokensEnter)
