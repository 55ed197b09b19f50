"""Cascade (702.85) and discover (701.57)."""

from msgspec.structs import replace

from ...events import carrying_out, zones
from ...model.abilities import Modifier, Under
from ...model.context import About, Context, Result
from ...model.events import Event
from ...model.objects import GameObject
from ...model.references import ONE, THIS, YOU, OfEvent
from ...model.tree import Amount, Filter, Instruction
from ...procedures import playing_now
from ...procedures.permissions import FREE, Permission
from ...queries import modifiers, values
from ...reader.grammar import lexicon, phrase, vocabulary, wording
from ...reader.parser import unbound
from ...table import rule
from ...tracking import moves, triggers
from ...wordings.amounts import Arithmetic, Measure, ThatMuch
from ...wordings.filters import In, Is, all_of
from ...wordings.flow import May
from ...wordings.lasting import Apply
from ...wordings.selectors import Some
from ...wordings.when import Happens
from ..defining import plain
from .copying_itself import when_cast


class Discover(Instruction, frozen=True):
    amount: Amount  # the greatest mana value
    or_to_hand: bool = True

    def participle(self) -> str:
        return "discovered"

    @rule("701.57a", "702.85a")
    async def do(self, ctx: Context) -> Result:
        game, library, most = ctx.game, ctx.actor.zones["library"], self.amount.value(ctx)

        def is_cheap(card: GameObject) -> bool:
            return "Land" not in card.now.types and values.mana_value(card) <= most

        exiled: list[GameObject] = []
        found: list[GameObject] = []
        for card in list(library):
            moved = await zones.put(game, [card], "exile", ctx)
            exiled += moved
            if found := list(filter(is_cheap, moved)):
                break
        for ability, own in modifiers.of(game, ctx.actor, _AsYouCascade) if not self.or_to_hand else ():
            await carrying_out.follow(
                replace(own.fork(), about=About(tuple(exiled))), ability.instruction
            )  # 702.85b
        await playing_now.offer(ctx, found, Permission(FREE, allows=is_cheap))
        if self.or_to_hand:
            await zones.put(game, found, "hand", ctx)
        rest = [moves.proposal(game, card, "library", ctx) for card in exiled]
        game.random.shuffle(rest)
        for move in rest:
            move.from_top = None
        await zones.make(game, rest)
        if self.or_to_hand:
            triggers.notice(game, _Discovers(ctx.actor, most))  # 701.57b
        return Result(bool(found), tuple(found))


class _Discovers(Event):
    value: int

    def size(self) -> int:
        return self.value


class _AsYouCascade(Modifier, frozen=True):
    instruction: Instruction


plain(
    "cascade", when_cast(Discover(Arithmetic(Measure(THIS, "mana value"), "minus", ONE), or_to_hand=False))
)  # 702.85
phrase("action", "discover <number>", Discover)
vocabulary("happening", {"discover": Happens(_Discovers)})
vocabulary("action", {"discover again for the same value": Discover(ThatMuch())})
lexicon("participle", {"discovered": "discovered"})  # 701.57c


@wording(
    "clause",
    "as you cascade , you may put (a | an) <noun> from among the exiled cards onto the battlefield tapped",
)
def _as_you_cascade(noun: Filter) -> Instruction:
    chosen = Some(all_of(noun, In("exile"), Is(OfEvent())))
    putting = unbound("action", "put it onto the battlefield tapped")
    return Apply(YOU, (Under(_AsYouCascade(May(replace(putting, what=chosen)))),))
