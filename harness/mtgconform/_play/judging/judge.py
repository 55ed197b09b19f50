"""Comparing an `expect` with the game."""

from collections.abc import Iterable
from typing import Any

from msgspec import UNSET

from ... import protocol as p
from ..._cases.expectations import CardExpectation, Contents, Count, Expect, PlayerExpectation
from ..conversation import Conversation
from ..references import candidates, is_sourceless, is_token, match, one, slots, sources
from ..telling import words
from ..telling.expectations import tell_counted
from .fields import holds
from .findings import Findings

_ZONES = frozenset({"hand", "battlefield", "graveyard", "exile", "library", "sideboard", "ante", "command"})


class Judge:
    """Stops the game at a mismatch. What is unknown waits for the end, since a mismatch outranks it."""

    def __init__(self, game: Conversation) -> None:
        self._game = game
        self.found = Findings(game)
        self.checks = 0

    def check(self, expect: Expect) -> None:
        self.checks += 1
        for field, expected in expect.game.named():
            self._game_field(field, expected)
        for player in expect.players:
            self._player(player)
        for card in expect.cards:
            self._card(card)
        for count in expect.counts:
            self._count(count)
        self.found.settle()

    def _game_field(self, field: str, expected: Any) -> None:
        game, found, pending = self._game, self.found, self._game.pending
        if field == "turn":
            if expected not in pending.active:
                found.wrong(None, "whose turn it is", game.name(expected), found.list(pending.active))
        elif field == "step":
            found.compare(None, "the step", expected, pending.step)
        elif field == "over":
            found.compare(None, "game over", expected, isinstance(pending, p.GameOver))
        elif field in ("monarch", "daytime"):
            found.compare(None, field, expected, getattr(game.look().state, field))
        elif field == "stack":
            self._stack(expected)
        elif not isinstance(pending, p.Priority):
            found.wrong(None, "priority", game.name(expected), f"nobody: {words.waiting(pending, game.name)}")
        elif set(game.side(expected)).isdisjoint(pending.players):  # a team's members may get it in turn
            found.wrong(None, "priority", game.name(expected), found.list(pending.players))

    def _stack(self, expected: Contents) -> None:
        game, stack = self._game, self._game.pending.stack
        if isinstance(expected, int):
            if len(stack) == expected:
                return
        elif len(wanted := slots(expected)) == len(stack):
            objects = game.look().objects
            fits = [
                id in (ids := candidates(game, ref, former=True))
                or (id in objects and objects[id].source in ids)
                for ref, id in zip(wanted, stack, strict=True)
            ]
            if all(fits):
                return
            unknown = [id not in objects or is_sourceless(objects[id]) for id in stack]
            if all(fit or unsure for fit, unsure in zip(fits, unknown, strict=True)):
                self.found.unreport(None, "the objects on the stack")
                return
        self._wrong_contents(None, "the stack", expected, stack)

    def _player(self, expectation: PlayerExpectation) -> None:
        id = expectation.player
        player = self._game.look().players[id]
        for field, expected in expectation.fields.named():
            if field in _ZONES:
                self._zone(id, field, expected)
                continue
            actual = getattr(player, field)
            pending = self._game.pending
            if field == "decided_by" and not isinstance(pending, p.GameOver) and id in pending.players:
                # Whom the engine waits for counts for more than what it says, unless a card such as
                # Word of Command has taken over just this question.
                decider = pending.deciders[pending.players.index(id)]
                if isinstance(pending, p.Priority) and actual in (expected, UNSET):
                    actual = decider
            self._field(id, field, expected, actual)

    def _zone(self, player: str, zone: str, expected: Contents) -> None:
        game = self._game
        if zone == "library" and not game.look().state.libraries:
            size = game.look().players[player].library_size
            if isinstance(expected, int) or not expected:
                self.found.compare(player, "library", expected or 0, size)
            else:
                self.found.unreport(None, "what is in a library")
            return
        if zone == "battlefield":
            things = [thing for thing in game.look().state.objects if thing.zone == zone]
            if any(thing.controller is UNSET for thing in things):
                self.found.unreport(None, "who controls each permanent")
                return
            ids = [thing.id for thing in things if thing.controller == player]
        else:
            ids = [thing.id for thing in game.look().zone(zone, player)]
        if isinstance(expected, int):
            right = len(ids) == expected
        elif len(wanted := [candidates(game, ref) for ref in slots(expected)]) != len(ids):
            right = False
        elif zone == "library":
            right = all(id in allowed for id, allowed in zip(ids, wanted, strict=True))
        else:
            right = match(wanted, ids) is not None
        if not right:
            self._wrong_contents(player, zone, expected, ids)

    def _wrong_contents(self, of: str | None, zone: str, expected: Contents, ids: Iterable[str]) -> None:
        ids = list(ids)
        actual = self.found.list(ids)
        if isinstance(expected, int):
            self.found.wrong(of, zone, str(expected), f"{len(ids)} ({actual})" if ids else "0")
        else:
            self.found.wrong(of, zone, words.series(map(self._game.names.display, expected)), actual)

    def _card(self, expectation: CardExpectation) -> None:
        game, found = self._game, self.found
        id = one(game, expectation.card)
        thing = game.look().objects.get(id)
        for field, expected in expectation.fields.named():
            if thing:
                self._field(id, field, expected, getattr(thing, field))
            elif self._may_be_in_library(id):
                if field != "zone" or expected in ("library", "gone"):
                    found.unreport(None, "what is in a library")
                else:
                    found.wrong(id, field, expected, "library, or gone")
            elif (field, expected) != ("zone", "gone"):
                actual = "gone" if field == "zone" else "none: it is gone"
                found.wrong(id, field, self._shown(field, expected), actual)

    def _may_be_in_library(self, id: str) -> bool:
        game = self._game
        return not game.look().state.libraries and any(
            card.id == id and not card.token and card.owner not in game.departed
            for card in game.position.cards
        )

    def _field(self, of: str, field: str, expected: Any, actual: Any) -> None:
        right = holds(self._game, field, expected, actual)
        if right is None:
            self.found.unreport(of, field)
        elif not right:
            if isinstance(expected, dict):
                actual = {key: actual.get(key, 0) for key in expected}
            self.found.wrong(of, field, self._shown(field, expected), self.found.show(field, actual))

    def _shown(self, field: str, expected: Any) -> str:
        display = self._game.names.display
        if expected and field in ("attached_to", "attacks"):
            return display(expected)
        if expected and field in ("targets", "blocks"):
            return words.series(map(display, expected))
        return self.found.show(field, expected)

    def _count(self, count: Count) -> None:
        game, seen = self._game, self._game.look()
        fields = [(field, value) for field, value in count.fields.named() if field != "zone"]
        if count.fields.zone == "library" and not seen.state.libraries:
            self.found.unreport(None, "what is in a library")
            return
        kind, source = ("copy", count.copy) if count.copy else ("ability", count.ability)
        of = sources(game, source) if source else None
        sure: list[str] = []
        unsure = (
            sum(id not in seen.objects for id in game.pending.stack) if count.fields.zone == "stack" else 0
        )
        for thing in seen.state.objects:
            if thing.zone != count.fields.zone:
                continue
            tests = [holds(game, field, value, getattr(thing, field)) for field, value in fields]
            if count.token:
                tests.append(is_token(thing, count.token))
            if of is not None:
                tests.append(thing.kind == kind and (thing.source in of if thing.source else None))
            if all(tests):
                sure.append(thing.id)
            elif False not in tests:
                unsure += 1
        if len(sure) == count.number and not unsure:
            return
        subject = f"the number of {tell_counted(game.names.display, count)}"
        if len(sure) <= count.number <= len(sure) + unsure:
            self.found.unreport(None, f"enough to tell {subject}")
        else:
            actual = f"{len(sure)} to {len(sure) + unsure}" if unsure else str(len(sure))
            self.found.wrong(None, subject, str(count.number), actual)
