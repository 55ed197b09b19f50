"""Revealing cards and looking at them (701.20)."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from ...asking import choices
from ...errors import UnreadError
from ...events import zones
from ...model.abilities import IN_EXILE, IN_HAND
from ...model.context import Context, Result
from ...model.events import Between
from ...model.objects import GameObject
from ...model.references import ONE, YOU, ResultOf
from ...model.tree import Amount, Filter, Instruction, Node, Selector, walk
from ...queries import influence, visibility
from ...queries.visibility import RevealedAsCost
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Mention, Scope
from ...table import rule
from ...tracking import triggers
from ..amounts import UNSAID, counted
from ..chosen import Choose
from ..filters import Is, actors
from ..flow import Steps
from ..moving.exiling import Exile, exiling
from ..moving.handling import chosen_among
from ..moving.the_rest import Rest, begin_group
from ..selectors import Every, Some, Together, Top
from .shuffling import Shuffle

IN_LIBRARY = frozenset({"library"})


class Reveals(Between):
    """A player reveals a card."""


@rule("701.20a", "701.20b", "701.20c")
def reveal(ctx: Context, cards: Sequence[GameObject]) -> None:
    visibility.show(ctx.game, cards, ctx.game.players)
    if ctx.on_stack and not ctx.resolving:
        ctx.game.part(RevealedAsCost).update(dict.fromkeys(cards, ctx.on_stack))
    for card in cards:
        triggers.notice(ctx.game, Reveals(ctx.actor, card))


class Show(Instruction, frozen=True):
    payable = True
    what: Selector
    to_all: bool

    def participle(self) -> str:
        return "revealed" if self.to_all else "looked at"

    def bind(self, scope: Scope) -> Node:
        what = scope.bind(self.what)
        said = scope.about(what)
        if said and said.places:
            scope.notes.setdefault("where", {})[self.key] = said.places
        if said and said.places and any(isinstance(one, Top | Every) for one in (what, *_parts(what))):
            scope.mentions.append(said._replace(selector=ResultOf(self.key), weak=False))
            scope.notes["shown"] = scope.mentions[-1]
            begin_group(scope, self.key, said.places)
        if isinstance(what, Some) and what.amount is None:
            counted(scope, self.key, None)
        return replace(self, what=what)

    def is_possible(self, ctx: Context) -> bool:
        return isinstance(self.what, Top) or self.what.is_available(ctx)

    @rule("701.20e")
    async def do(self, ctx: Context) -> Result:
        cards = await choices.objects(ctx, self.what)
        if self.to_all:
            reveal(ctx, cards)
        else:
            visibility.show(ctx.game, cards, [ctx.actor])
        return Result(bool(cards), tuple(cards), len(cards))


def _parts(what: Selector) -> tuple[Selector, ...]:
    return what.parts if isinstance(what, Together) else ()


class _ShownHand(Selector, frozen=True):
    """The "it" of "you choose a card from it"."""

    def bind(self, scope: Scope) -> Node:
        said: Mention | None = scope.notes.get("shown")
        if said is None or said.places != IN_HAND:
            raise UnreadError("no hand has been shown")
        scope.mentions.append(said)
        return said.selector


class TurnUpUntil(Instruction, frozen=True):
    """Reveal or exile cards from the top of a library until so many fit. `found` keeps those that did."""

    exiles: bool
    whose: Selector
    wanted: Filter
    count: Amount = ONE
    found: int = 0

    def participle(self) -> str:
        return "exiled" if self.exiles else "revealed"

    def bind(self, scope: Scope) -> Node:
        bound = replace(scope.bind_fields(self), found=scope.new_key())
        zone = IN_EXILE if self.exiles else IN_LIBRARY
        scope.notes.setdefault("where", {})[self.key] = zone
        begin_group(scope, self.key, zone, (bound.found,))
        nouns, plural = bound.wanted.nouns(), self.count != ONE
        scope.mentions.append(Mention(ResultOf(self.key), frozenset({"card"}), zone, plural=True))
        scope.mentions.append(Mention(ResultOf(bound.found), nouns, zone, plural))
        if plural:
            scope.notes["found among"] = {ResultOf(bound.found): ResultOf(self.key)}
        return bound

    async def do(self, ctx: Context) -> Result:
        seen: list[GameObject] = []
        found: list[GameObject] = []
        for player in influence.players(ctx, self.whose):
            enough = len(found) + self.count.count(ctx)
            for card in player.zones["library"][:]:
                if len(found) >= enough:
                    break
                seen.append(card)
                found += [card] if self.wanted.fits(ctx, card) else []
                if self.exiles:
                    await zones.make(ctx.game, [exiling(ctx, card)])
                else:
                    reveal(ctx, [card])
        ctx.results[self.found] = Result(bool(found), tuple(found), len(found))
        return Result(bool(found), tuple(seen), len(seen))


@wording(
    "action",
    "<(reveal | exile)> cards from the top of <whose> library until "
    "(you | they | that player) (reveal[s] | exile[s]) <some>",
)
def _until(verb: str, whose: Selector, some: Some) -> Instruction | None:
    if some.amount is None or some.up_to or some.filter.places():
        return None
    return TurnUpUntil(verb == "exile", whose, some.filter, some.amount)


def _revealing(what: Selector) -> Instruction:
    """A choice of cards in a hand is among the player's own."""
    if isinstance(what, Some) and what.filter.places() == IN_HAND:
        return Show(chosen_among(replace(what, only_shown=True), actors("hand")), True)
    return Show(what, True)


phrase("action", "reveal <handled>", _revealing)
phrase("action", "look at <handled>", lambda what: Show(what, False))
phrase("pile", "<count> card[s] from the top of <whose> library", Top)
phrase("pile", "cards from the top of <whose> library", lambda whose: Top(UNSAID, whose))
vocabulary("qualifier", {"from it": Is(_ShownHand())})
phrase(
    "qualifier",
    "from among [the] <nouns>",
    lambda those: those if any(isinstance(one, Is) for one in walk(those)) else None,
)
phrase(
    "action",
    "reveal cards from the top of <whose> library until <some> (is | are) revealed",
    partial(_until, "reveal"),
)
phrase(
    "pile",
    "(a number of cards | cards) equal to <amount> from the top of <whose> library",
    Top,
)
phrase(
    "statement",
    "shuffle your library , then <(reveal | exile)> the top [<number>] card[s]",
    lambda verb, amount: Steps(
        (Shuffle(), (_revealing if verb == "reveal" else Exile)(Top(amount or ONE, YOU)))
    ),
)


@wording("action", "choose from it <some> and <some>")
def _choose_two_from_it(*chosen: Some) -> Instruction:
    return Choose(Together(tuple(chosen_among(one, Is(_ShownHand())) for one in chosen)))


class _LookAtAHand(Instruction, frozen=True):
    """That of one opponent, whom the player chooses."""

    async def do(self, ctx: Context) -> None:
        opponent = await choices.an_opponent(ctx)
        visibility.show(ctx.game, opponent.zones["hand"], [ctx.actor])


vocabulary("action", {"look at an opponent 's hand": _LookAtAHand()})
vocabulary("action", {"choose one": Choose(Some(Is(Rest())))})
