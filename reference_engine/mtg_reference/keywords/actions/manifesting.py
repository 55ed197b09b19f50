"""Manifest (701.40), cloak (701.58) and manifest dread (701.62)."""

from collections.abc import Sequence

from msgspec.structs import replace

from mtgconform.protocol import Special

from ...asking import choices
from ...events import permanents, zones
from ...model.abilities import IN_GRAVEYARD, ON_BATTLEFIELD, Price, SpecialAbility
from ...model.characteristics import FACE_DOWN
from ...model.context import Context, Result
from ...model.events import Event
from ...model.objects import Entity, GameObject
from ...model.references import Known, ResultOf
from ...model.tree import Amount, Instruction, Node, Selector
from ...procedures import bills, paying
from ...procedures.acting import SPECIAL_BY_RULE
from ...queries import visibility
from ...reader.grammar import phrase, vocabulary
from ...reader.scope import Mention, Scope
from ...table import rule
from ...tracking import faces, moves, triggers
from ...wordings.amounts import times
from ...wordings.moving.the_rest import take_from_group
from ...wordings.repetition import Repeated
from ...wordings.selectors import Top
from ...wordings.when import Happens
from ..face_down import can_turn_up, with_ward


class ManifestsDread(Event):
    buried: tuple[GameObject, ...]

    def others(self) -> tuple[Entity, ...]:
        return self.buried


class _WhenManifestingDread(Happens, frozen=True):
    def bind(self, scope: Scope) -> Node:
        scope.notes["event put"] = IN_GRAVEYARD
        return Happens.bind(self, scope)


class Manifest(Instruction, frozen=True):
    what: Selector
    cloaks: bool = False

    def participle(self) -> str:
        return "cloaked" if self.cloaks else "manifested"

    def bind(self, scope: Scope) -> Node:
        what = scope.bind(self.what)
        take_from_group(scope, self.key)
        _mention_creature(scope, self.key, what.is_plural())
        return replace(self, what=what)

    def scaled(self, each: Amount) -> Instruction | None:
        if not isinstance(self.what, Top):
            return None
        return replace(self, what=replace(self.what, amount=times(self.what.amount, each)))

    def is_possible(self, ctx: Context) -> bool:
        return self.what.is_available(ctx)

    @rule("701.40e", "701.58e")
    async def do(self, ctx: Context) -> Result:
        cards = await choices.objects(ctx, self.what)
        in_turn = [[card] for card in cards] if all(card.zone == "library" for card in cards) else [cards]
        made = [one for together in in_turn for one in await self.manifest(ctx, together)]
        return Result(bool(made), tuple(made), len(made))

    @rule("701.40a", "701.40f")
    async def manifest(self, ctx: Context, cards: Sequence[GameObject]) -> list[GameObject]:
        proposed = [moves.proposal(ctx.game, card, "battlefield", ctx, ctx.actor) for card in cards]
        for move in proposed:
            move.result.face_down = True
            move.result.marks["manifested"] = 1
            move.result.face_down_as = with_ward() if self.cloaks else FACE_DOWN  # 701.58a
            faces.show_face(move.result)
        return await zones.make(ctx.game, proposed)


def _mention_creature(scope: Scope, key: int, plural: bool) -> None:
    scope.mentions.append(Mention(ResultOf(key), frozenset({"creature"}), ON_BATTLEFIELD, plural))


class ManifestDread(Instruction, frozen=True):
    def bind(self, scope: Scope) -> Node:
        _mention_creature(scope, self.key, False)
        return self

    @rule("701.62a")
    async def do(self, ctx: Context) -> Result:
        cards = ctx.actor.zones["library"][:2]
        visibility.show(ctx.game, cards, [ctx.actor])
        picked = await choices.pick(ctx.game, ctx.actor, ctx, "Manifest one", cards)
        result = await Manifest(Known(tuple(picked))).do(ctx)
        buried = await zones.put(ctx.game, cards, "graveyard", ctx)
        triggers.notice(ctx.game, ManifestsDread(ctx.actor, tuple(buried)))  # 701.62b
        return result


class _TurnUpForItsCost(SpecialAbility, frozen=True):
    @rule("701.40b", "701.58b")
    def allows(self, ctx: Context, card: GameObject) -> bool:
        return (
            can_turn_up(ctx.game, card)
            and "Creature" in card.printed.types
            and card.printed.mana_cost is not None
        )

    @rule("701.40b", "701.58b")
    async def take(self, ctx: Context, card: GameObject, action: Special) -> None:
        await paying.pay(ctx, bills.total(ctx, Price(card.printed.mana_cost or "")), action.pay)
        await permanents.turn_face_up(ctx.game, card)


def _ways_to_turn_up(card: GameObject) -> list[SpecialAbility]:
    return [_TurnUpForItsCost(word) for word in ("manifest", "cloak") if "manifested" in card.marks]


SPECIAL_BY_RULE.append(_ways_to_turn_up)
phrase("action", "<(manifest | cloak)> <handled>", lambda verb, what: Manifest(what, verb == "cloak"))
phrase("action", "manifest dread <repetitions>", lambda times: Repeated(ManifestDread(), times))
vocabulary("happening", {"manifest dread": _WhenManifestingDread(ManifestsDread)})
