"""What a permanent takes from cards in exile: abilities, a size, or the cost of its own ability."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...errors import UnreadError, require
from ...model.abilities import Ability, Static
from ...model.context import Context
from ...model.objects import Entity, GameObject
from ...model.references import ONE, ChosenX
from ...model.tree import Change, Filter, Instruction, Layer, Node, Selector, SettledOnAnnouncing
from ...queries import influence
from ...reader.grammar import phrase, vocabulary, wording
from ...reader.scope import Scope
from ..amounts import Measure
from ..changing.borrowing import GainActivated
from ..changing.retyping import SetTypes
from ..conditions import Fits, both
from ..filters import ANYTHING, IS_YOU, In, OfType, OwnedBy, all_of, any_of
from ..granting import Gain
from ..lines import UsedFewerThan
from ..markers.placing import SoMany
from ..moving.exiling import Exile
from ..moving.manners import ArrivesWithCounters
from ..selectors import ExiledWithThis, Some
from ..sizes import SetSize


class _GainEachOnce(GainActivated, frozen=True):
    def fixed(self, ctx: Context) -> Change:
        gained = GainActivated.fixed(self, ctx)
        assert isinstance(gained, Gain)
        return Gain(
            tuple(replace(one, only_while=both(one.only_while, UsedFewerThan(1))) for one in gained.abilities)
        )


phrase(
    "ability",
    "<self> has all activated abilities of <object> ."
    " you may activate each of those abilities only once each turn .",
    lambda this, of: Static(this, (_GainEachOnce(of),)),
)


@wording("action", "exile (a | an) <noun> from your hand or graveyard and put a <counter kind> counter on it")
def _exile_and_mark(noun: Filter, kind: str) -> Instruction:
    cards = all_of(noun, any_of([In("hand"), In("graveyard")]), OwnedBy(IS_YOU))
    return Exile(Some(cards), (ArrivesWithCounters((SoMany(ONE, kind),)),))


class _LastCreatureCard(Selector, frozen=True):
    def select(self, ctx: Context) -> Sequence[Entity]:
        return [card for card in ExiledWithThis().select(ctx) if OfType("Creature").fits(ctx, card)][-1:]


class _GainCreatureTypes(Change, frozen=True):
    layer = Layer.TYPE
    of: Selector

    def apply(self, ctx: Context, obj: GameObject) -> None:
        for model in influence.known_objects(ctx, self.of):
            SetTypes(subtypes=tuple(model.now.creature_types), keeps="all").apply(ctx, obj)


@wording(
    "ability",
    "as long as a card exiled with <self> is a creature card , this creature has the power , toughness , and"
    " creature types of the last creature card exiled with it . it 's still a <subtype> .",
)
def _like_the_last_exiled(this: Selector, _: str) -> Ability:
    """It is "still" something, so it keeps the types that it had (205.1b)."""
    card = _LastCreatureCard()
    changes = (_GainCreatureTypes(card), SetSize(Measure(card, "power"), Measure(card, "toughness")))
    return Static(this, changes, only_while=Fits(card, ANYTHING))


class _XIsItsManaValue(Instruction, SettledOnAnnouncing, frozen=True):
    """With no exiled card, X is undefined and the cost can't be paid."""

    def bind(self, scope: Scope) -> Node:
        if scope.x != ChosenX() or not scope.about(ExiledWithThis()):
            raise UnreadError("it is not plain what X is")
        return self

    def settle(self, ctx: Context) -> None:
        x = Measure(ExiledWithThis(), "mana value").value(ctx)
        require(ExiledWithThis().select(ctx), "no card has been exiled")
        require(ctx.x in (0, x), f"X is {x}")
        ctx.x = x

    async def do(self, ctx: Context) -> None:
        pass


vocabulary("sentence", {"x is the mana value of (that | the exiled) card .": _XIsItsManaValue()})
