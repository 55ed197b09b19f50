"""The instruction to search (701.23), and what later text says of a search."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from mtgconform.protocol import Zone

from ...errors import UnreadError, UnsupportedError, require
from ...events import carrying_out
from ...model.abilities import Static, Under
from ...model.context import NOT_DONE, About, Context, Result
from ...model.events import Event, Shuffles
from ...model.objects import Entity, GameObject, Player
from ...model.references import EACH, ONE, YOU, ZERO, Known, Number, ResultOf
from ...model.tree import Amount, Filter, Instruction, Joint, Node, Selector, walk
from ...procedures import searching
from ...procedures.searching import CantSearch, Searches
from ...queries import influence, modifiers, visibility
from ...queries.visibility import SearchesOnlyTop
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Mention, Scope
from ...table import rule
from ...tracking import triggers
from ..conditions import exists
from ..filters import CARD, Is, Non, actors, all_of, any_of
from ..lasting import Apply
from ..moving.exiling import Exile
from ..moving.putting import Put, PutInLibrary
from ..moving.the_rest import begin_group
from ..pronouns import SUBJECT
from ..selectors import Every, Some
from ..when import Happens


class _Sought(Node, frozen=True):
    filter: Filter
    amount: Amount | None = ONE  # None for all, or for any number
    optional: bool = False  # "up to", "any number of"
    jointly: Joint | None = None

    @rule("701.23b", "701.23c", "701.23d")
    def must_find(self, fitting: list[GameObject]) -> list[GameObject]:
        """Those that can't be overlooked. Cards of a stated quality can, in a hidden zone."""
        if self.optional:
            return []
        return [card for card in fitting if self.filter == CARD or card.zone == "graveyard"]


class Search(Instruction, frozen=True):
    whose: Selector
    zones: tuple[Zone, ...]
    sought: tuple[_Sought, ...]
    zones_are_optional: bool = False  # "and/or": the library is left alone if the cards are found elsewhere
    searchers: int = 0  # the key of those who did search a library

    def participle(self) -> str:
        return "found"

    def bind(self, scope: Scope) -> Node:
        bound = replace(scope.bind_fields(self), searchers=scope.new_key())
        nouns = frozenset().union(*(one.filter.nouns() for one in bound.sought))
        plural, where = len(self.sought) > 1 or self.sought[0].amount != ONE, frozenset(self.zones)
        scope.mentions.append(Mention(ResultOf(self.key), nouns, where, plural))
        begin_group(scope, self.key, where)
        return bound

    async def do_together(self, contexts: Sequence[Context]) -> Sequence[Result | None]:
        game = contexts[0].game
        owners = {
            ctx: influence.players(ctx, self.whose)[:1] if ctx.actor.present else [] for ctx in contexts
        }
        opened = {
            ctx.actor: owner for ctx in contexts for owner in owners[ctx] if "library" in self._open(ctx)
        }
        searches: dict[tuple[Player, Player], list[Context]] = {}
        for ctx in contexts:
            for owner in owners[ctx]:
                searches.setdefault((ctx.actor, owner), []).append(ctx)
        results: dict[Context, Result] = {}
        with searching.libraries_open(game, opened):
            for (_, owner), together in searches.items():
                results |= zip(together, await self._search(together, owner), strict=True)
        return [results.get(ctx, NOT_DONE) for ctx in contexts]

    def is_possible(self, ctx: Context) -> bool:
        return bool(self._open(ctx))  # 701.23g

    def _open(self, ctx: Context) -> list[Zone]:
        barred = modifiers.has(ctx.game, ctx.actor, CantSearch)
        return [zone for zone in self.zones if zone != "library" or not barred]

    @rule("701.23a")
    async def _search(self, contexts: Sequence[Context], owner: Player) -> list[Result]:
        """Several contexts are "for each ..., search", which is one search (701.23h)."""
        ctx = contexts[0]
        zones = self._open(ctx)
        if _goes_on_searching(ctx, owner) and modifiers.has(ctx.game, ctx.actor, SearchesOnlyTop):
            raise UnsupportedError("a way to go on with a search of only the top of a library")
        if "hand" in zones:
            visibility.show(ctx.game, owner.zones["hand"], [ctx.actor])
        lots = await self._lots(contexts, owner, zones) if zones else [[] for _ in contexts]
        found = list(chain(*lots))
        visibility.show(ctx.game, found, [ctx.actor])  # one that is then exiled face down stays known (406.3)
        spared = self.zones_are_optional and found and all(card.zone != "library" for card in found)
        if "library" in zones and not spared:
            ctx.results[self.searchers] = Result(things=(ctx.actor,))
            if not _goes_on_searching(ctx, owner):
                triggers.notice(ctx.game, Searches(ctx.actor, owner, during=ctx.on_stack))
        return [Result(bool(zones), tuple(lot), len(lot)) for lot in lots]

    async def _lots(
        self, contexts: Sequence[Context], owner: Player, zones: list[Zone]
    ) -> list[list[GameObject]]:
        """What is found for each context. Where all seek the same card, they are picked at once."""
        first, *others = self.sought
        if contexts[1:] and not others and first.amount == ONE and EACH not in walk(first):
            found = await _find(contexts[0], replace(first, amount=Number(len(contexts))), owner, zones, [])
            return [found[at : at + 1] for at in range(len(contexts))]
        lots: list[list[GameObject]] = []
        for ctx in contexts:
            lots.append([])
            for sought in self.sought:
                lots[-1] += await _find(ctx, sought, owner, zones, list(chain(*lots)))
        return lots


@rule("701.23h")
def _goes_on_searching(ctx: Context, owner: Player) -> bool:
    """This spell or ability has had them search that library already, and it has not been shuffled since."""
    for event in reversed(ctx.game.turn.log):
        if isinstance(event, Shuffles) and event.subject is owner:
            break
        if isinstance(event, Searches) and (event.subject, event.other, event.during) == (
            ctx.actor,
            owner,
            ctx.on_stack,
        ):
            return True
    return False


async def _find(
    ctx: Context, sought: _Sought, owner: Player, zones: list[Zone], earlier: list[GameObject]
) -> list[GameObject]:
    def among() -> list[GameObject]:
        cards = [
            card for zone in zones for card in visibility.searched_part(ctx.game, ctx.actor, owner, zone)
        ]
        return [card for card in cards if card not in earlier and sought.filter.fits(ctx, card)]

    def check(found: list[GameObject]) -> None:
        require(not sought.jointly or sought.jointly.allows(ctx, found), "those can't be found together")
        require(sought.amount or set(due) <= set(found), "those in a public zone must be found")

    due = sought.must_find(among())
    most = len(among()) if sought.amount is None else sought.amount.count(ctx)
    least = 0 if len(zones) > 1 and sought.amount and sought.filter != CARD else min(most, len(due))
    return await searching.find(ctx, among, least, most, check)


class _SearchesOwn(Happens, frozen=True):
    def match(self, ctx: Context, event: Event) -> About | None:
        return Happens.match(self, ctx, event) if event.subject in event.others() else None


class _Searchers(Selector, frozen=True):
    """Those who searched a library by the last instruction to search."""

    def bind(self, scope: Scope) -> Node:
        search = scope.last("found")
        if not isinstance(search, Search):
            raise UnreadError("nobody has searched")
        return _Searched(search.searchers)


class _Searched(Selector, frozen=True):
    kept_at: int

    def select(self, ctx: Context) -> Sequence[Entity]:
        return ResultOf(self.kept_at).select(ctx)


@wording("sought", "<some> [<joint>]")
def _some_sought(some: Some, jointly: Joint | None) -> _Sought | None:
    if some.filter.places() or CARD not in walk(some.filter):
        return None
    return _Sought(some.filter, some.amount, some.up_to or some.amount is None or bool(jointly), jointly)


phrase("sought", "all <nouns>", lambda noun: None if noun.places() else _Sought(noun, None))
phrase(
    "sought",
    "(a | an) <noun> or (a | an) <noun>",
    lambda one, two: None if one.places() or two.places() else _Sought(any_of([one, two])),
)
phrase("everything sought", "<sought,and>", lambda some: some)
phrase("everything sought", "<sought,and/or>", lambda some: some)


@wording("action", "search <whose> (<zone name,and> | <zone name,and/or>) for <everything sought>")
def _search(
    whose: Selector, every: tuple[Zone, ...] | None, some: tuple[Zone, ...], sought: tuple[_Sought, ...]
) -> Instruction | None:
    return None if whose.is_plural() else Search(whose, every or some, sought, not every and len(some) > 1)


_DID_SEARCH = exists(Is(_Searchers()))
vocabulary("fact", {"(you | they) (search | searched) (your | their | a) library this way": _DID_SEARCH})
vocabulary("player", {"each player who searched (their | a) library this way": _Searchers()})
vocabulary("happening", {"search (their | your) library": _SearchesOwn(Searches)})
phrase("deed", "can't search libraries", lambda: Apply(SUBJECT, (Under(CantSearch()),)))
phrase(
    "ability",
    "if <whoever> would search a library , that player searches the top <number> cards of that "
    "library instead .",
    lambda who, amount: Static(Every(who), (Under(SearchesOnlyTop(amount)),)),
)


class _KeepOnly(Instruction, frozen=True):
    """The cards that are found become the whole library, and all else that was searched is exiled."""

    search: Search

    async def do(self, ctx: Context) -> None:
        found = Known((await carrying_out.follow(ctx, self.search)).things)
        searched = any_of([actors(zone) for zone in self.search.zones])
        await carrying_out.follow(ctx, Exile(Every(all_of(searched, Non(Is(found))))))
        await carrying_out.follow(ctx, Put(found, "library"))
        await carrying_out.follow(ctx, PutInLibrary(found, ZERO, "any"))


phrase(
    "action",
    "search your <zone name,and> for <number> cards and exile the rest ."
    " put the chosen cards on top of your library in any order",
    lambda zones, count: _KeepOnly(Search(YOU, zones, (_Sought(CARD, count),))),
)
