"""Odd things that are done with libraries and hands."""

from collections.abc import Sequence

from msgspec.structs import replace

from mtgconform.protocol import Special

from ...asking import choices
from ...events import carrying_out
from ...model.abilities import IN_HAND, Ability, Body, Price, SpecialAbility, Static, Under
from ...model.context import Context
from ...model.events import Draw
from ...model.objects import Entity, GameObject, Player
from ...model.references import ONE, THIS, YOU, Known, OfEvent
from ...model.tree import Filter, Instruction, Selector, rewritten
from ...procedures import bills, offers, paying
from ...procedures.permissions import MayBePlayed
from ...procedures.searching import CantSearch
from ...queries import influence, players, values
from ...queries.visibility import InView
from ...reader.grammar import phrase, vocabulary, wording
from ...table import rule
from ..amounts import Arithmetic, Count, Measure, times
from ..conditions import During, Fits
from ..filters import CARD, IS_YOU, PLAYER, Is, OfType, all_of
from ..flow import Steps
from ..harm.dealing import Blow
from ..lines import triggered
from ..moving.exiling import Exile
from ..moving.manners import ArrivesFaceDown
from ..moving.putting import Put
from ..moving.removal import Discard
from ..occasions import Nth, While
from ..pronouns import Pronoun, Treated
from ..selectors import Every, ExiledWithThis, Top
from ..sentences import Amendment
from ..when import Happens


class _DiscardAtWill(SpecialAbility, frozen=True):
    def allows(self, ctx: Context, card: GameObject) -> bool:
        return True

    @rule("116.2e")
    async def take(self, ctx: Context, card: GameObject, action: Special) -> None:
        await carrying_out.follow(ctx, Discard(THIS))


vocabulary(
    "ability",
    {
        "you may discard this card any time you could cast an instant .": _DiscardAtWill(
            "discard", zones=IN_HAND
        )
    },
)


class _Ignore(SpecialAbility, frozen=True):
    price: Price

    def is_open_to(self, player: Player, card: GameObject) -> bool:
        return True

    def allows(self, ctx: Context, card: GameObject) -> bool:
        return True

    @rule("116.2d")
    async def take(self, ctx: Context, card: GameObject, action: Special) -> None:
        await paying.pay(ctx, bills.total(ctx, self.price), action.pay)
        card.marks[f"ignored by {ctx.actor.id}"] = ctx.game.turn.number


class _Heeding(Filter, frozen=True):
    def fits(self, ctx: Context, entity: Entity) -> bool:
        return ctx.source.marks.get(f"ignored by {entity.id}") != ctx.game.turn.number


@wording(
    "line",
    "players can't search libraries . any player may pay <mana> for that player to ignore this "
    "effect until end of turn .",
)
def _searching_for_a_price(mana: str) -> tuple[Ability, ...]:
    return Static(Every(all_of(PLAYER, _Heeding())), (Under(CantSearch()),)), _Ignore("ignore", Price(mana))


class _BehindOwnTriggers(Selector, frozen=True):
    """A revealed card stays so while the ability that it triggered waits (701.20a)."""

    def select(self, ctx: Context) -> Sequence[Entity]:
        waiting = [one.announcement.ctx for one in (*ctx.game.triggered, *ctx.game.stack) if one.announcement]
        return [card for one in waiting if one.source is ctx.source for card in one.about.others]


@wording("line", "reveal the first card you draw (each turn | <(on each of your turns)>) . <on revealing+>")
def _first_draw_revealed(own_turns: str | None, cases: Sequence[tuple[Filter, Body]]) -> tuple[Ability, ...]:
    first = While(Nth(Happens(Draw, CARD, who=Is(YOU)), 1), During(IS_YOU if own_turns else PLAYER))
    linked = (triggered(While(first, Fits(OfEvent("others"), such)), body) for such, body in cases)  # 603.11
    return *linked, Static(_BehindOwnTriggers(), (Under(InView(Every(PLAYER))),))


class _ExileFromAnOpponent(Instruction, frozen=True):
    async def do(self, ctx: Context) -> None:
        opponents = players.opponents(ctx.game, ctx.actor)
        for opponent in await choices.pick(ctx.game, ctx.actor, ctx, "Whose library?", opponents):
            await carrying_out.follow(ctx, Exile(Top(ONE, Known((opponent,))), (ArrivesFaceDown(),)))


class _Exiler(Selector, frozen=True):
    def select(self, ctx: Context) -> Sequence[Entity]:
        player = ctx.each.chosen.get("exiled by") if isinstance(ctx.each, GameObject) else None
        return (player,) if isinstance(player, Player) else ()


vocabulary(
    "action", {"exile the top card of one of their opponents ' libraries face down": _ExileFromAnOpponent()}
)
phrase(
    "ability",
    "each player may look at cards they exiled with <self> , "
    "and they may play lands and cast spells from among those cards .",
    lambda _: Static(ExiledWithThis(), (Under(InView(_Exiler())), Under(MayBePlayed(by=_Exiler())))),
)


class _ShufflePile(Instruction, frozen=True):
    """The cards exiled with this object, in their order, are the pile."""

    @rule("406.3", "701.24a")
    async def do(self, ctx: Context) -> None:
        pile = ctx.source.exiled
        ctx.source.exiled = tuple(ctx.game.random.sample(pile, len(pile)))
        for card in pile:
            card.shown_to = ()


class _TopOfPile(Selector, frozen=True):
    def select(self, ctx: Context) -> Sequence[Entity]:
        return ExiledWithThis().select(ctx)[:1]


phrase(
    "action",
    "exile <pronoun> in a face-down pile , and shuffle that pile",
    lambda cards: Steps((Exile(cards, (ArrivesFaceDown(),)), _ShufflePile())),
)
vocabulary("lot", {"the top card of the (pile you exiled | exiled pile)": _TopOfPile()})


class _PayTheDifference(Instruction, frozen=True):
    found: Selector
    given: Selector

    async def do(self, ctx: Context) -> None:
        worth = Measure(self.given, "mana value").value(ctx)
        for card in influence.objects(ctx, self.found):
            owed = values.mana_value(card) - worth
            is_paid = owed <= 0 or await offers.offer(ctx, Price(f"{{{owed}}}"))
            await carrying_out.follow(ctx, Put(self.found, "battlefield" if is_paid else "graveyard"))


vocabulary(
    "sentence",
    {
        "if that card 's mana value is less than or equal to the sacrificed artifact 's mana value , "
        "put it onto the battlefield . if it 's greater , you may pay {X} , where x is the difference . "
        "if you do , put it onto the battlefield . if you don't , put it into its owner 's graveyard .": (
            _PayTheDifference(Pronoun("card"), Treated("sacrificed"))
        )
    },
)


phrase(
    "on revealing", "whenever you reveal (a | an) <noun> this way , <body>", lambda such, body: (such, body)
)


class _DoubledByTheLand(Amendment, frozen=True):
    """Cards were revealed until one was a land, so at most one of them is of that land type."""

    land_type: str

    def amend(self, previous: Instruction) -> Instruction | None:
        lands = Count(all_of(CARD, OfType(self.land_type), Is(Treated("revealed"))))
        factor = Arithmetic(ONE, "plus", lands)
        return rewritten(
            previous,
            lambda one: replace(one, amount=times(one.amount, factor)) if isinstance(one, Blow) else None,
        )


phrase(
    "sentence",
    "if the revealed land card was a <subtype> , <self> deals double that damage instead .",
    lambda land_type, _: _DoubledByTheLand(land_type),
)
