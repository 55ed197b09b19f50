"""The instruction to create tokens (701.7)."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from ...asking import choices
from ...model.abilities import ON_BATTLEFIELD
from ...model.context import About, Context
from ...model.events import CreateTokens, Event, Move, Proposed
from ...model.objects import Entity
from ...model.references import ONE, Number, ResultOf
from ...model.tree import Amount, Instruction, Node, Proposing, Selector
from ...queries import departed, influence
from ...reader.grammar import include, phrase, vocabulary, wording
from ...reader.scope import Mention, Scope
from ...table import rule
from ..amounts import times
from ..filters import IS_YOU, PERMANENT, ControlledBy, Is, OfType, all_of
from ..pronouns import THAT_PLAYER
from ..selectors import Every, Together
from ..sentences import Amendment, altered
from ..when import EitherEvent, Happens, MovesIt
from .blueprints import Blueprint, Described


class Create(Proposing, frozen=True):
    amount: Amount
    token: Blueprint
    tapped: bool = False
    attacking: bool = False
    host: Selector | None = None
    attacked: Selector | None = None  # whom they attack, if the text says
    blocked: Selector | None = None

    def participle(self) -> str:
        return "created"

    def added_up(self, count: Amount) -> Instruction:
        return replace(self, amount=times(self.amount, count))

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(replace(self, host=None))
        bound = replace(bound, host=scope.permanent(self.host))
        for plural in (False, True) if self.amount != ONE and not isinstance(self.amount, Number) else ():
            _mention(scope, self.key, bound.token.nouns(), plural)
        _mention(scope, self.key, bound.token.nouns(), self.amount != ONE)
        return bound

    @rule("111.2", "701.7a")
    async def events(self, ctx: Context) -> Sequence[Proposed]:
        if not departed.can_get_tokens(ctx.game, ctx.actor):
            return []
        count, kinds = self.amount.count(ctx), await self.token.kinds(ctx)
        attacked = tuple(influence.affected(ctx, self.attacked)) if self.attacked else None
        blocked = next(iter(influence.permanents(ctx, self.blocked)), None) if self.blocked else None
        hosts: Sequence[Entity | None] = [None]
        if self.host:
            hosts = await choices.affected(ctx, self.host) or [None]
        return [
            CreateTokens(
                ctx.actor,
                count,
                kind,
                self.tapped,
                self.attacking,
                host,
                attacked=attacked,
                blocked=blocked,
                cause=ctx,
            )
            for kind in kinds
            for host in hosts
            if host or not self.host or "Aura" not in kind.subtypes  # 303.4i
        ]


def _mention(scope: Scope, key: int, nouns: frozenset[str], plural: bool) -> None:
    scope.mentions.append(Mention(ResultOf(key), nouns, ON_BATTLEFIELD, plural))


class CreateSeveral(Proposing, frozen=True):
    """Tokens of several kinds, which enter together."""

    parts: tuple[Create, ...]

    def participle(self) -> str:
        return "created"

    def bind(self, scope: Scope) -> Node:
        before, bound = scope.mentions[:], scope.bind_fields(self)
        scope.mentions = before
        _mention(scope, self.key, frozenset().union(*(one.token.nouns() for one in bound.parts)), True)
        return bound

    async def events(self, ctx: Context) -> Sequence[Proposed]:
        return [event for part in self.parts for event in await part.events(ctx)]


vocabulary(
    "token status",
    {"tapped": (True, False), "tapped and attacking": (True, True), "attacking": (False, True)},
)


@wording(
    "creation", "<count> [<token status>] <token> [(that 's | that are) <token status>] [attached to <thing>]"
)
def _creation(
    amount: Amount,
    before: tuple[bool, bool] | None,
    token: Blueprint,
    after: tuple[bool, bool] | None,
    host: Selector | None,
) -> Create:
    return Create(amount, token, *(before or after or (False, False)), host)


@wording("creation", "<token name> , <creation>")
def _legend(name: str, creation: Create) -> Create | None:
    if (
        not isinstance(creation.token, Described)
        or "Legendary" not in creation.token.words
        or creation.token.name
    ):
        return None
    return replace(creation, token=replace(creation.token, name=name))  # 111.9


@wording("aimed creation", "<creation> (that player | that opponent)")
def _attacking_that_player(creation: Create) -> Create | None:
    return replace(creation, attacked=THAT_PLAYER) if creation.attacking and not creation.host else None


@wording("aimed creation", "<creation> that player or a planeswalker they control")
def _attacking_them_or_theirs(creation: Create) -> Create | None:
    theirs = Every(all_of(OfType("Planeswalker"), PERMANENT, ControlledBy(Is(THAT_PLAYER))))
    aimed = _attacking_that_player(creation)
    return replace(aimed, attacked=Together((THAT_PLAYER, theirs))) if aimed else None


class _CreatesToken(Happens, frozen=True):
    def watches(self) -> tuple[type[Event], ...]:
        return (Move,)

    def match(self, ctx: Context, event: Any) -> About | None:
        is_made = (
            event.verb == "create" and event.to == "battlefield" and self.who.fits(ctx, event.result.owner)
        )
        fits = is_made and self.other and self.other.fits(ctx, event.result)
        return About((event.result.owner,), (event.result,), 1) if fits else None


phrase("happening", "create (a | an) <noun>", lambda token: _CreatesToken(Move, token))
phrase(
    "plain event",
    "you create or sacrifice (a | an) <noun>",
    lambda token: EitherEvent(
        (_CreatesToken(Move, token, who=IS_YOU), MovesIt("sacrifice", token, who=IS_YOU))
    ),
)
phrase("action", "create <aimed creation>", lambda creation: creation)
phrase(
    "aimed creation",
    "<creation> that 's blocking <singled out>",
    lambda creation, attacker: replace(creation, blocked=attacker),
)
include("token name", "card name")
phrase("token name", "<card name> , the <card name>", lambda first, title: f"{first}, the {title}")
phrase("token name", "<card name> , <card name>", lambda first, title: f"{first}, {title}")
phrase("action", "create <creation,and>", lambda some: CreateSeveral(some) if some[1:] else some[0])


class _NamedOneAttacks(Amendment, frozen=True):
    name: str

    def amend(self, previous: Instruction) -> Instruction | None:
        is_it = (
            isinstance(previous, Create)
            and isinstance(previous.token, Described)
            and previous.token.name == self.name
        )
        return (
            altered(previous, Create, lambda one: replace(one, tapped=True, attacking=True))
            if is_it
            else None
        )


phrase("sentence", "<card name> enters tapped and attacking .", _NamedOneAttacks)
