"""Processes that go on until something has happened."""

from msgspec.structs import replace

from ...asking import choices
from ...errors import UnreadError, UnsupportedError, require
from ...events import carrying_out
from ...model.context import Context
from ...model.objects import Entity, GameObject, Player
from ...model.references import ACTOR, ONE, THIS, ChosenX, Known
from ...model.tree import Amount, Instruction, Node, Selector, SettledOnAnnouncing
from ...queries import influence
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ..filters import PLAYER, In, OfType
from ..flow import May
from ..library.milling import Mill
from ..moving.exiling import Exile
from ..moving.putting import Put
from ..moving.removal import Sacrifice
from ..selectors import Every, Top

_MOST_ROUNDS = 1000


class _InTurnUntilAllPass(Instruction, frozen=True):
    """A player who declines in one round may still do it in the next."""

    offer: May

    def bind(self, scope: Scope) -> Node:
        scope.mention(ACTOR, PLAYER)
        return scope.bind_fields(self)

    async def do(self, ctx: Context) -> None:
        seated = influence.players(ctx, Every(PLAYER))
        seated = sorted(seated, key=lambda one: _seats_after(ctx, one))
        for _ in range(_MOST_ROUNDS):
            if not any([await self._puts_one(replace(ctx, acting=one)) for one in seated if one.present]):
                return
        raise UnsupportedError(f"a process that is repeated {_MOST_ROUNDS} times")

    async def _puts_one(self, ctx: Context) -> bool:
        is_taken = (await carrying_out.follow(ctx, self.offer)).done
        return is_taken and bool(ctx.results[self.offer.body.key].things)


def _seats_after(ctx: Context, player: Player) -> int:
    table = ctx.game.players
    return (table.index(player) - table.index(ctx.controller)) % len(table)


@wording(
    "sentence",
    "starting with you , each player may <do> . repeat this process until no one puts a card onto the"
    " battlefield .",
)
def _until_no_one_puts(action: Instruction) -> Instruction | None:
    is_putting = isinstance(action, Put) and action.to == "battlefield"
    return _InTurnUntilAllPass(May(action)) if is_putting else None


class _MillForACreature(Instruction, frozen=True):
    """Only cards that reach the graveyard count, so with none arriving the whole library goes."""

    player: Selector
    most: Amount

    async def do(self, ctx: Context) -> None:
        for player in influence.players(ctx, self.player):
            if creatures := await self._milled_creatures(replace(ctx, acting=player)):
                await carrying_out.follow(ctx, Sacrifice(THIS))
                picked = await choices.pick(ctx.game, ctx.controller, ctx, "Take which?", creatures)
                await carrying_out.follow(ctx, Put(Known(tuple(picked)), "battlefield"))

    async def _milled_creatures(self, ctx: Context) -> list[Entity]:
        buried: list[Entity] = []
        for _ in range(_MOST_ROUNDS):
            milled = map(ctx.now, (await carrying_out.follow(ctx, Mill(ONE))).things)
            buried += [card for card in milled if In("graveyard").fits(ctx, card)]
            creatures = [card for card in buried if OfType("Creature").fits(ctx, card)]
            if creatures or len(buried) >= self.most.count(ctx) or not ctx.actor.zones["library"]:
                return creatures
        raise UnsupportedError(f"a process that is repeated {_MOST_ROUNDS} times")


phrase(
    "sentence",
    "<player> mills a card , then repeats this process until a creature card or <number> cards have been put"
    " into their graveyard this way , whichever comes first . if one or more creature cards were put into"
    " that graveyard this way , sacrifice this artifact and put one of them onto the battlefield under your"
    " control .",
    _MillForACreature,
)


class _XIsNotZero(Instruction, SettledOnAnnouncing, frozen=True):
    def bind(self, scope: Scope) -> Node:
        if scope.x != ChosenX():
            raise UnreadError("no X is announced")
        return self

    def settle(self, ctx: Context) -> None:
        require(ctx.x > 0, "X can't be 0")

    async def do(self, ctx: Context) -> None:
        pass


vocabulary("sentence", {"x can't be 0 .": _XIsNotZero()})


class _ExileUntilTakenOrTwice(Instruction, frozen=True):
    async def do(self, ctx: Context) -> None:
        seen: set[str] = set()
        for _ in range(len(ctx.actor.zones["library"])):
            exiled = (await carrying_out.follow(ctx, Exile(Top(ONE, ACTOR)))).things
            names = {name for card in exiled if isinstance(card, GameObject) for name in card.now.names}
            if names & seen or (await carrying_out.follow(ctx, May(Put(Known(exiled), "hand")))).done:
                return
            seen |= names


vocabulary(
    "sentence",
    {
        "exile the top card of your library . you may put that card into your hand unless it has the same"
        " name as another card exiled this way . repeat this process until you put a card into your hand or"
        " you exile two cards with the same name , whichever comes first .": _ExileUntilTakenOrTwice()
    },
)
