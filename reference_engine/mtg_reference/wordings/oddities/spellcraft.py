"""One-off wordings about mana and casting."""

from collections.abc import Sequence

from ...asking import choices
from ...errors import require
from ...events import zones
from ...model.abilities import END_OF_TURN, Ability, Price, Replacement, Under
from ...model.context import Context, Effect, Result
from ...model.events import Casts, Move, Proposed
from ...model.objects import Entity, GameObject
from ...model.references import YOU, OfEvent, ResultOf
from ...model.tree import Filter, Instruction, Node, Selector
from ...procedures import playing_now
from ...procedures.bills import WhileActivating
from ...procedures.permissions import FREE, Permission, UsesEveryGraveyard
from ...queries import finding, influence
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ...table import rule
from ...tracking import effects
from ..amendments import paragraph
from ..casting.adding_mana import Palette
from ..casting.copies import CopyIt
from ..casting.countering import GoesElsewhere
from ..conditions import Fits
from ..filters import CARD, PLAYER, all_of
from ..flow import May
from ..lasting import Apply
from ..lines import triggered
from ..qualifiers import Sharing
from ..selectors import ExiledWithThis
from ..sentences import Amendment
from ..when import Happens


class _NoteMana(Instruction, frozen=True):
    async def do(self, ctx: Context) -> None:
        said = ctx.on_stack.announcement if ctx.on_stack else None
        ctx.source.chosen["noted mana"] = "".join(one.type for one in said.mana_spent) if said else ""


class _Noted(Palette, frozen=True):
    @rule("607.2e")
    def lots(self, ctx: Context) -> Sequence[str]:
        return list(str(ctx.source.chosen.get("noted mana", "")))


vocabulary("action", {"note the type of mana spent to pay this activation cost": _NoteMana()})
phrase("kind of mana", "<self> 's last noted type", lambda _: _Noted())


class _TakeInsteadOfCountering(Replacement, frozen=True):
    def watches(self) -> tuple[type, ...]:
        return (Move,)

    def applies(self, ctx: Context, event: Move) -> bool:
        return (
            event.verb == "counter" and event.cause is not None and event.cause.controller is ctx.controller
        )

    async def replace(self, effect: Effect[Replacement], events: list[Move]) -> Sequence[Proposed]:
        for move in events:
            move.verb = ""
            exiled = await zones.put(effect.ctx.game, [move.subject], "exile")
            await playing_now.offer(effect.ctx, exiled, Permission(FREE), lands_too=True)
        return []


vocabulary(
    "ability",
    {
        "if a spell or ability you control would counter a spell , instead exile that spell and you may"
        " play that card without paying its mana cost .": _TakeInsteadOfCountering()
    },
)


class _ExileAndPay(WhileActivating, frozen=True):
    cards: Filter

    def bind(self, scope: Scope) -> Node:
        bound = scope.bind_fields(self)
        scope.mention(ResultOf(self.key), CARD)
        return bound

    def is_possible(self, ctx: Context) -> bool:
        return bool(finding.fitting(ctx, self.cards))

    async def price(self, ctx: Context) -> Price:
        able = [
            one
            for one in finding.fitting(ctx, self.cards)
            if isinstance(one, GameObject) and one.now.mana_cost
        ]
        require(able, "there is no such card whose mana cost can be paid")
        picked = await choices.pick(ctx.game, ctx.controller, ctx, "Exile a card", able)
        ctx.results[self.key] = Result(things=tuple(picked))
        return Price(picked[0].now.mana_cost or "")

    async def do(self, ctx: Context) -> Result:
        chosen = ctx.results[self.key]
        await zones.put(ctx.game, influence.objects(ctx, ResultOf(self.key)), "exile", ctx)
        return chosen


phrase("cost", "exile (a | an) <noun> and pay its mana cost", lambda cards: Price("", (_ExileAndPay(cards),)))


class _TheOther(Selector, frozen=True):
    """Of two cards exiled with this, the one that goes with a card that has the spell's name."""

    def select(self, ctx: Context) -> Sequence[Entity]:
        cards = [card for card in ctx.source.exiled if card.present]
        same = [card for card in cards if Sharing("name", OfEvent("others")).fits(ctx, card)]
        return [card for card in cards if card not in same[:1]] if same else []


@wording(
    "ability",
    "whenever a player casts a card , if it has the same name as one of the cards exiled with <self> ,"
    " you may copy the other . <sentence>",
)
def _copy_the_other(_: Selector, then: Instruction | Amendment) -> Ability | None:
    is_named = Fits(OfEvent("others"), Sharing("name", ExiledWithThis()))
    body = paragraph([May(CopyIt(_TheOther())), then])
    return triggered(Happens(Casts, CARD, who=PLAYER), body, is_named) if body else None


vocabulary(
    "sentence",
    {
        "you may play lands and cast spells from other players ' graveyards this turn as though those"
        " cards were in your graveyard .": Apply(YOU, (Under(UsesEveryGraveyard()),), until=END_OF_TURN)
    },
)


class _BackToHand(GoesElsewhere, frozen=True, kw_only=True):
    """The first such spell that the player casts after the effect began."""

    such: Filter
    since: int = 0

    def applies(self, ctx: Context, event: Move) -> bool:
        later = [one for one in ctx.game.turn.log[self.since :] if isinstance(one, Casts)]
        spells = [
            one.other for one in later if one.subject is ctx.controller and self.such.fits(ctx, one.other)
        ]
        return event.verb == "resolve" and event.to == "graveyard" and event.subject in spells[:1]


class _NextComesBack(Instruction, frozen=True):
    such: Filter

    async def do(self, ctx: Context) -> None:
        effects.begin(ctx, _BackToHand("hand", such=self.such, since=len(ctx.game.turn.log)), END_OF_TURN)


phrase(
    "sentence",
    "the next time you cast <a spell> <origins> this turn , put that card into your hand instead of into your"
    " graveyard as it resolves .",
    lambda spell, origin: _NextComesBack(all_of(spell, origin)),
)
