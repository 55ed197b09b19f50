"""A case's actions as the protocol has them, and the signs that an accepted one was really taken."""

from msgspec import UNSET

from ... import protocol as p
from ..._cases import steps as s
from ..._cases.references import Refs, Several
from ..conversation import Conversation
from ..judging.refusals import differences
from ..references import one, spread
from ..snapshot import Snapshot
from .payments import payments


def translate(game: Conversation, by: str, action: s.Action) -> p.Action:
    if isinstance(action, s.Concede):
        return p.Concede()
    card = _card(game, by, action)
    match action:
        case s.Cast():
            return p.Cast(
                card=card,
                targets=_targets(game, action.targets),
                x=action.x,
                modes=action.modes,
                divide=action.divide,
                using=action.using,
                face=action.face,
                pay=payments(game, by, action.pay),
            )
        case s.Activate():
            return p.Activate(
                source=card,
                ability=action.ability,
                divide=action.divide,
                targets=_targets(game, action.targets),
                x=action.x,
                modes=action.modes,
                pay=payments(game, by, action.pay),
            )
        case s.Play():
            return p.Play(card=card, face=action.face)
        case s.TapForMana():
            pay = payments(game, by, action.pay)
            return p.TapForMana(source=card, mana=action.mana, ability=action.ability, pay=pay)
        case s.Special():
            pay = payments(game, by, action.pay)
            return p.Special(card=card, pay=pay, using=action.using, face=action.face, x=action.x)


def _card(
    game: Conversation, by: str, action: s.Cast | s.Play | s.Activate | s.TapForMana | s.Special
) -> str:
    """For `1 Island`, one that is offered or where the action needs it, the player's own and untapped."""
    if not isinstance(action.card, Several):
        return one(game, action.card)
    objects = game.look().objects
    offered = {option.id for option in game.pending.options} if isinstance(game.pending, p.Question) else ()
    zones = (
        ["hand", "battlefield"]
        if isinstance(action, s.Cast | s.Play | s.Special)
        else ["battlefield", "hand"]
    )

    def distance(id: str) -> tuple[bool, bool, int, bool]:
        thing = objects.get(id)
        if thing is None:
            return True, True, len(zones), True
        zone = zones.index(thing.zone) if thing.zone in zones else len(zones)
        return id not in offered, (thing.controller or thing.owner) != by, zone, bool(thing.tapped)

    return min(action.card.among, key=distance)


_TARGETED = {"battlefield": 0, "stack": 1, "graveyard": 2}


def _targets(game: Conversation, targets: Refs) -> tuple[str, ...]:
    if not targets:
        return ()
    groups = spread(game, targets, lambda id: _TARGETED.get(game.look().zone_of(id), len(_TARGETED)))
    return tuple(id for group in groups for id in group)


def card_of(action: p.Action) -> str | None:
    if isinstance(action, p.Cast | p.Play | p.Special):
        return action.card
    return action.source if isinstance(action, p.Activate | p.TapForMana) else None


class Receipt:
    """Made just before an action, to find out afterwards whether the engine only said that it took it."""

    def __init__(self, game: Conversation, request: p.Act) -> None:
        self._game = game
        self._request = request
        self._stack = game.pending.stack
        # These two leave no sign in what is pending, nor any one sign in the state.
        hidden = isinstance(request.action, p.TapForMana | p.Special)
        self._before: Snapshot | None = game.look() if hidden else game.latest

    def _is_copied(self, card: str) -> bool:
        """A case names the card where a copy of it is cast (707.12)."""
        new = set(self._game.pending.stack) - set(self._stack)
        objects = self._game.look().objects
        return any(id in new and one.source == card and one.kind != "ability" for id, one in objects.items())

    def lacking(self) -> str | None:
        """What should have followed and didn't."""
        game, action, by = self._game, self._request.action, self._request.by
        match action:
            case p.Concede():
                status = game.look().players[by].status
                return f"{game.name(by)}'s status is `{status}`" if status and status != "lost" else None
            case p.Cast() if action.card not in game.pending.stack and not self._is_copied(action.card):
                lack = "the spell is not on the stack"
            case p.Activate() if set(self._stack).issuperset(game.pending.stack):
                lack = "the ability is not on the stack"
            case p.Play() if self._stayed(action.card):
                lack = "the land has not moved"
            case p.TapForMana() | p.Special() if self._nothing_changed():
                lack = "nothing has changed"
            case _:
                return None
        game.look()  # paying may have been the end of the player, and so of the spell
        return None if by in game.departed or isinstance(game.pending, p.GameOver) else lack

    def _stayed(self, card: str) -> bool:
        zone = self._game.look().zone_of(card)
        was = self._before.zone_of(card) if self._before else "hand"
        return zone != "battlefield" and zone in ("hand", was)

    def _nothing_changed(self) -> bool:
        assert self._before
        after = self._game.look()
        if isinstance(self._request.action, p.TapForMana) and after.players[self._request.by].mana is UNSET:
            return False  # there is no telling
        return not differences(self._game, self._before, after).mismatches
