"""Flipping coins (705)."""

from itertools import chain

from msgspec.structs import replace

from ...asking import chance, choices
from ...errors import UnreadError
from ...model.abilities import Modifier, Under
from ...model.context import NOT_DONE, About, Context, Result
from ...model.events import Event
from ...model.references import ACTOR, EACH, ONE, YOU
from ...model.tree import Amount, Instruction, Node, Selector, walk
from ...queries import finding, modifiers
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Scope
from ...table import rule
from ...tracking import triggers
from ..amounts import SOME, TWO, Comparison
from ..conditions import Compare
from ..lasting import Apply
from ..when import Party


class Flips(Event):
    came_up: tuple[str, ...]  # "win" or "lose", "heads" or "tails"


class FirstFlipsAreWon(Modifier, frozen=True):
    """The first coins that the player flips each turn come up heads, and they win those flips."""


def for_whom(scope: Scope) -> frozenset[Selector]:
    """Inside "each player ..." or "for each ...", a result belongs to that one alone."""
    return frozenset(said.selector for said in scope.mentions if said.selector in (ACTOR, EACH))


class FlipCoins(Instruction, frozen=True):
    amount: Amount | None = ONE  # none for "until you lose a flip"

    def participle(self) -> str:
        return "flipped"

    def bind(self, scope: Scope) -> Node:
        scope.notes["flipped for"] = for_whom(scope)
        return scope.bind_fields(self)

    async def do(self, ctx: Context) -> Result:
        flips = await self._flip(ctx, self.amount.count(ctx) if self.amount else 1)
        while not self.amount and "win" in flips[-1]:
            flips += await self._flip(ctx, 1)
        return Result(word=" ".join(chain(*flips)))

    @rule("705.2")
    async def _flip(self, ctx: Context, count: int) -> list[tuple[str, ...]]:
        """Nobody wins or loses a flip if the text cares only for the face."""
        game, player = ctx.game, ctx.actor
        by_face = any(isinstance(one, CameUp) and one.how in ("heads", "tails") for one in walk(ctx.ability))
        is_first = not any(one.subject is player for one in finding.this_turn(game, Flips))
        flips: list[tuple[str, ...]] = [("heads", "win")] * count  # 705.3
        if not (is_first and modifiers.has(game, player, FirstFlipsAreWon)):
            sides = ("heads", "tails") if by_face else ("win", "lose")
            flips = [(await chance.coin(ctx, sides),) for _ in range(count)]
        for came_up in flips:
            triggers.notice(game, Flips(player, came_up))
        return flips


class FlipWhileDaring(FlipCoins, frozen=True):
    """Until the player stops. One lost flip makes the wins count for nothing."""

    async def do(self, ctx: Context) -> Result:
        wins = 0
        while "win" in (await self._flip(ctx, 1))[0]:
            wins += 1
            if not await choices.accept(ctx, ctx.actor, "Flip again?"):
                return Result(word="win " * wins)
        return Result(word="lose")


class CameUp(Amount, frozen=True):
    """How many of the last flips did."""

    how: str
    key: int = 0

    def bind(self, scope: Scope) -> Node:
        flip = scope.last("flipped")
        if flip is None or not scope.notes["flipped for"] <= for_whom(scope):
            raise UnreadError("it does not say which flip")
        return replace(self, key=flip.key)

    def value(self, ctx: Context) -> int:
        return ctx.results.get(self.key, NOT_DONE).word.split().count(self.how)


class FlipEnds(Party, frozen=True):
    how: str

    def watches(self) -> tuple[type[Event], ...]:
        return (Flips,)

    @rule("705.2")
    def match(self, ctx: Context, event: Flips) -> About | None:
        return (
            About((event.subject,))
            if self.how in event.came_up and self.who.fits(ctx, event.subject)
            else None
        )


phrase("action", "flip <count> coin[s]", FlipCoins)
vocabulary("action", {"flip a coin until you lose a flip": FlipCoins(None)})
phrase("fact", "you <(win | lose)> (the | a) flip", lambda how: Compare(CameUp(how), SOME))
phrase(
    "action",
    "flip a coin until you lose a flip or choose to stop flipping . if you lose a flip , "
    "<self> has no effect",
    lambda _: FlipWhileDaring(),
)
phrase("fact", "you win <bound> flips", lambda how_many: Compare(CameUp("win"), how_many))
phrase("fact", "(it | the coin) comes up <(heads | tails)>", lambda how: Compare(CameUp(how), SOME))
phrase("fact", "both coins come up <(heads | tails)>", lambda how: Compare(CameUp(how), Comparison("=", TWO)))
vocabulary("tally", {"flip[s] you (won | win)": CameUp("win")})
phrase("tally", "coin[s] that (come | comes | came) up <(heads | tails)>", CameUp)
phrase("happening", "<(win | lose)> a coin flip", FlipEnds)
vocabulary(
    "clause",
    {
        "the first time you flip one or more coins each turn , those coins come up heads "
        "and you win those flips": Apply(YOU, (Under(FirstFlipsAreWon()),))
    },
)
