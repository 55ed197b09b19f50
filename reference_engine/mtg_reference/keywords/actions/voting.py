"""Voting (701.38), and facing a villainous choice (701.55)."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace

from ...asking import choices, naming
from ...errors import UnreadError
from ...events import carrying_out
from ...model.context import Context, Result
from ...model.objects import Entity, Player
from ...model.references import EACH, ONE, ResultOf, ResultSize
from ...model.tree import Amount, Condition, Filter, Instruction, Node, Selector, walk
from ...queries import finding, players
from ...reader.grammar import phrase, scanner, vocabulary, wording
from ...reader.parser import Line
from ...reader.scope import PLAYERS, Mention, Scope
from ...table import rule
from ...wordings.amounts import Comparison
from ...wordings.conditions import Compare
from ...wordings.filters import PLAYER, Is, OwnedBy
from ...wordings.for_each import ForEach
from ...wordings.pronouns import Treated
from ...wordings.repetition import Repeated
from ...wordings.sentences import scaled_by


def _voters(ctx: Context) -> list[Player]:
    return [one for side in players.sides_from(ctx.game, ctx.controller.side) for one in side]


class VoteForWord(Instruction, frozen=True):
    words: tuple[str, ...]
    tallies: tuple[int, ...] = ()  # the key under which each word's voters are kept

    def bind(self, scope: Scope) -> Node:
        tallies = tuple(scope.new_key() for _ in self.words)
        scope.notes["votes"] = dict(zip(self.words, tallies, strict=True))
        return replace(self, tallies=tallies)

    @rule("701.38a", "701.38b")
    async def do(self, ctx: Context) -> None:
        cast = {one: await naming.word(replace(ctx, acting=one), "Vote", self.words) for one in _voters(ctx)}
        for word, key in zip(self.words, self.tallies, strict=True):
            voters = tuple(one for one in cast if cast[one] == word)
            ctx.results[key] = Result(things=voters, amount=len(voters))


class _VotesFor(Amount, frozen=True):
    word: str
    against: bool = False

    def bind(self, scope: Scope) -> Node:
        tallies: dict[str, int] = scope.notes.get("votes", {})
        if self.word not in tallies:
            raise UnreadError(f"nobody could vote for {self.word}")
        return next(ResultSize(key) for word, key in tallies.items() if (word != self.word) == self.against)


class VoteForObject(Instruction, frozen=True):
    """Its result is those with the most votes."""

    among: Filter

    def participle(self) -> str:
        return "voted for"

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        scope.notes.setdefault("where", {})[self.key] = bound.among.places()
        return bound

    @rule("701.38a", "701.38b")
    async def do(self, ctx: Context) -> Result:
        votes: Counter[Entity] = Counter()
        for player in _voters(ctx):
            votes.update(await choices.pick(ctx.game, player, ctx, "Vote", finding.fitting(ctx, self.among)))
        return Result(things=tuple(one for one in votes if votes[one] == max(votes.values())))


@scanner("ballot word")
def _ballot_word(line: Line, at: int) -> Iterator[tuple[int, str]]:
    """A word with no meaning in the rules."""
    if "votes" in line.words and line.words[at].isalpha():
        yield at + 1, line.words[at]


@wording("fact", "<ballot word> gets more votes [<(or the vote is tied)>]")
def _gets_more(word: str, or_tied: str | None) -> Condition:
    return Compare(_VotesFor(word), Comparison(">=" if or_tied else ">", _VotesFor(word, against=True)))


_IN_TURN = "starting with you , each player votes for"
phrase("clause", f"{_IN_TURN} <ballot word> or <ballot word>", lambda *words: VoteForWord(words))
phrase(
    "clause", f"{_IN_TURN} (a | an) <noun>", lambda among: VoteForObject(among) if among.places() else None
)
phrase("tally", "<ballot word> vote[s]", _VotesFor)

vocabulary("qualifier", {"with the most votes or tied for most votes": Is(Treated("voted for"))})


class VillainousChoice(Instruction, frozen=True):
    options: tuple[Instruction, ...]

    def bind(self, scope: Scope) -> Node:
        before, bound = scope.mentions[:], []
        if any(one.selector == EACH and one.places != PLAYERS for one in before):
            raise UnreadError("the choice is faced for each of several objects")
        for option in self.options:
            scope.mentions = [*before, Mention(EACH, frozenset({"player"}), PLAYERS)]
            bound.append(scope.bind(option))
        scope.mentions = before
        return replace(self, options=tuple(bound))

    @rule("701.55a", "701.55b", "701.55d")
    async def do(self, ctx: Context) -> None:
        (chosen,) = await naming.modes(ctx, ctx.actor, range(len(self.options)), 1, 1)
        await carrying_out.follow(replace(ctx, each=ctx.actor, acting=None), self.options[chosen])


phrase(
    "action",
    "face a villainous choice — <clauses> , or <clauses>",
    lambda *options: VillainousChoice(options),
)


class _Voters(Selector, frozen=True):
    word: str

    def bind(self, scope: Scope) -> Node:
        tally = scope.bind(cast(Amount, _VotesFor(self.word)))
        assert isinstance(tally, ResultSize)
        scope.mention(ResultOf(tally.key), PLAYER, plural=True)
        return ResultOf(tally.key)


_THE_VOTERS = OwnedBy(Is(EACH))
vocabulary("qualifier", {"owned by the voter": _THE_VOTERS})


@wording("statement", "for each <ballot word> vote , <statement>")
def _for_each_vote(word: str, body: Instruction) -> Instruction | None:
    if scaled_by(body, ONE):
        return None  # it is read as "for each" of any other tally is
    return ForEach(Is(_Voters(word)), body) if _THE_VOTERS in walk(body) else Repeated(body, _VotesFor(word))
