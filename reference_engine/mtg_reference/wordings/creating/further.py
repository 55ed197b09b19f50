"""Sentences that go on describing the tokens of the sentence before."""

from msgspec.structs import replace

from ...errors import UnreadError
from ...model.abilities import Ability
from ...model.tree import Amount, Instruction, Node, walk
from ...reader.grammar import phrase
from ...reader.scope import Scope
from ..flow import OneOf
from ..sentences import Amendment, altered
from .blueprints import Blueprint, Described, with_abilities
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
    "((it | the token | that token) has | (they | the tokens | those (tokens | creatures)) "
    "[each] have) <granted,and> .",
    _TokensHave,
)
phrase("sentence", "((the | that) token enters | (the | those) tokens enter) <token status> .", _TokensEnter)


class _ThoseTokens(Blueprint, frozen=True):
    """ "Create four of those tokens instead"."""

    def bind(self, scope: Scope) -> Node:
        earlier = scope.last("created")
        if not isinstance(earlier, Create) or earlier.tapped or earlier.attacking or earlier.host:
            raise UnreadError("it is not plain which tokens those are")
        return earlier.token


phrase("creation", "<count> of those tokens", lambda amount: Create(amount, _ThoseTokens()))
phrase("action", "create <creation> or <creation>", OneOf)


class _TokensMeasure(Amendment, frozen=True):
    size: tuple[Amount, Amount]

    def amend(self, previous: Instruction) -> Instruction | None:
        made = [one.token for one in walk(previous) if isinstance(one, Create)]
        if len(made) != 1 or not isinstance(token := made[0], Described) or token.size:
            return None
        return altered(previous, Create, lambda one: replace(one, token=replace(token, size=self.size)))


phrase(
    "sentence",
    "its power is equal to <amount> and its toughness is equal to <amount> .",
    lambda *size: _TokensMeasure(size),
)
phrase(
    "token",
    "<token kind> with base power and toughness each equal to <amount>",
    lambda kind, amount: None if kind.size else replace(kind, size=(amount, amount)),
)
