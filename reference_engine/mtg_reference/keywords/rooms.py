"""Rooms: split permanents whose doors are locked until they are paid for (709.5)."""

from mtgconform.protocol import Special

from ..asking import choices, naming
from ..errors import require
from ..model.abilities import Price, SpecialAbility
from ..model.characteristics import Characteristics
from ..model.context import About, Context
from ..model.events import Between, Event, Move
from ..model.game import Game
from ..model.objects import GameObject, Player
from ..model.tree import Instruction, Selector, Trigger
from ..procedures import bills, paying
from ..procedures.acting import SPECIAL_BY_RULE
from ..queries import players
from ..reader.grammar import phrase, vocabulary
from ..table import rule
from ..tracking import faces, layers, triggers
from ..tracking.faces import DOORS
from ..wordings.when import Party


class Unlocks(Between):
    """A player unlocks a door of a Room."""

    half: Characteristics
    fully: bool


def _locked(room: GameObject) -> dict[str, int]:
    """Its locked doors by name."""
    card = faces.whole_card(room)
    if not faces.is_room(card) or room.face_down:
        return {}
    return {half.name: n for n, half in enumerate(card.faces) if DOORS[n] not in room.marks}


@rule("709.5c", "709.5f")
def unlock(game: Game, player: Player, room: GameObject, door: int) -> None:
    room.marks[DOORS[door]] = 1
    faces.show_face(room)
    layers.refresh(game)
    triggers.notice(game, Unlocks(player, room, faces.whole_card(room).faces[door], not _locked(room)))


class _PayToUnlock(SpecialAbility, frozen=True):
    @rule("116.2m", "709.5e")
    def allows(self, ctx: Context, card: GameObject) -> bool:
        return players.has_sorcery_timing(ctx.game, ctx.controller)

    @rule("116.2m", "709.5e")
    async def take(self, ctx: Context, card: GameObject, action: Special) -> None:
        locked = _locked(card)
        named = [door for name, door in locked.items() if name.lower() == (action.face or name).lower()]
        require(named, "that door is not locked")
        cost = faces.whole_card(card).faces[named[0]].mana_cost or ""
        await paying.pay(ctx, bills.total(ctx, Price(cost)), action.pay)
        unlock(ctx.game, ctx.controller, card, named[0])


SPECIAL_BY_RULE.append(lambda card: [_PayToUnlock("unlock")] if _locked(card) else [])


class _UnlockADoor(Instruction, frozen=True):
    room: Selector

    @rule("709.5f")
    async def do(self, ctx: Context) -> None:
        for room in await choices.permanents(ctx, self.room):
            locked = _locked(room)
            names = [await naming.word(ctx, "Unlock which door?", locked)] if len(locked) > 1 else locked
            for name in names:
                unlock(ctx.game, ctx.actor, room, locked[name])


class _ThisDoorOpens(Trigger, frozen=True):
    def watches(self) -> tuple[type[Event], ...]:
        return (Unlocks, Move)

    @rule("709.5h")
    def match(self, ctx: Context, event: Unlocks | Move) -> About | None:
        if isinstance(event, Move):  # it has this ability as it enters only if that half was cast
            return About((ctx.source,)) if event.result is ctx.source else None
        return (
            About((ctx.source,))
            if event.other is ctx.source and ctx.ability in event.half.abilities
            else None
        )


class _FullyUnlocks(Party, frozen=True):
    def watches(self) -> tuple[type[Event], ...]:
        return (Unlocks,)

    @rule("709.5i")
    def match(self, ctx: Context, event: Unlocks) -> About | None:
        return (
            About((event.subject,), (event.other,))
            if event.fully and self.who.fits(ctx, event.subject)
            else None
        )


phrase("action", "unlock a locked door of <thing>", _UnlockADoor)
vocabulary("trigger", {"when you unlock this door": _ThisDoorOpens()})
vocabulary("happening", {"fully unlock a Room": _FullyUnlocks()})
