"""One game on phase: each request becomes phase's actions, and a refused one is taken back."""

from ... import protocol as p
from ...kit import Announcement, LackingError, RefusedError, UntranslatableError
from . import mana, observing, waiting
from .announcing import Announcing
from .openings import opening
from .questions import Ask, question
from .setting_up import set_up
from .words import Json, tagged


class Match:
    def __init__(self, request: p.Start) -> None:
        self._position = request.position
        self._table = set_up(request)
        self._announcing: Announcing | None = None
        self._ask: Ask | None = None
        self._shuffled: set[int] = set()  # before the game, when phase shuffles without an event
        if self._position.shuffle and self._table.prompt()[0] == "MulliganDecision":
            self._note_shuffles(self._decks_as_made())
        self._moved()

    def pending(self) -> p.Pending:
        return waiting.pending(self._table, self._ask)

    def observe(self) -> p.State:
        return observing.observe(self._table, self._position, self.pending(), self._shuffled)

    def act(self, request: p.Act) -> p.Pending | p.Refused:
        mark, announcing, ask = self._table.mark(), self._announcing, self._ask
        try:
            if first := self._act(request):
                self._ask = first
            else:
                self._moved()
        except RefusedError as refusal:
            self._table.roll_back(mark)
            self._announcing, self._ask = announcing, ask
            return p.Refused(scope="action", reason=str(refusal))
        return self.pending()

    def answer(self, request: p.Answer) -> p.Pending | p.Refused:
        table = self._table
        mark = table.mark()
        try:
            if follow_up := self._answer(request):
                self._ask = follow_up
                return self.pending()
        except RefusedError as refusal:
            table.roll_back(mark)
            return p.Refused(scope="answer", reason=str(refusal))
        try:
            self._moved()
        except RefusedError as refusal:  # of what is left of the spell or ability
            assert self._announcing
            table.roll_back(self._announcing.mark)
            self._announcing = None
            self._moved()
            return p.Refused(scope="action", reason=str(refusal))
        return self.pending()

    def _moved(self) -> None:
        if self._announcing and self._announcing.go_on():
            self._announcing = None
        if self._announcing and self._announcing.question:
            self._ask = self._announcing.question
        elif self._table.prompt()[0] in ("Priority", "GameOver"):
            self._ask = None
        else:
            self._ask = question(self._table, announcing=self._announcing is not None)

    def _act(self, request: p.Act) -> Ask | None:
        """Returns the question that must be answered before phase can be sent anything, if there is one."""
        table, action = self._table, request.action
        seat, sender = table.ids.seat(request.by), table.ids.seat(request.decided_by)
        if isinstance(action, p.Concede):
            table.send(sender, tagged("Concede", player_id=seat), unasked=True)
            if self._announcing and self._announcing.seat == seat:
                self._announcing = None
            return None
        waited = self._waited_for(request.by)
        if isinstance(action, p.Pass):
            if self._ask:  # at a payment, phase would take it for "pay"
                raise RefusedError("phase is waiting for an answer")
            table.send(waited if sender == seat else sender, tagged("PassPriority"))
            return None
        thing = table.object(table.ids.key(Announcement.of(action).object))
        if sender != seat != waited == thing["controller"]:
            # One player decides for the whole team, and phase would take it for the teammate's own action.
            raise RefusedError(f"{thing['name']} is the teammate's")
        if isinstance(action, p.TapForMana):
            mark = table.mark()
            mana.tap_before(table, sender, action.pay)
            mana.tap_for_mana(table, sender, action.source, action.mana, action.ability)
            if action.pay is not None:
                mana.check_payment(table, (*action.pay, p.PayMana(source=action.source)), mark)
            return None
        if isinstance(action, p.Special) and thing["name"] == "Serum Powder":  # it has a move of its own
            powder = tagged("UseSerumPowder", object_id=thing["id"])
            table.send(sender, tagged("MulliganDecision", choice=powder), unasked=True)
            return None
        try:
            return self._announce(seat, sender, action, thing)
        except LackingError as error:
            raise LackingError(f"phase can't play {thing['name']}: {error}") from error

    def _announce(
        self, seat: int, sender: int, action: p.Play | p.Cast | p.Activate | p.Special, thing: Json
    ) -> Ask | None:
        table, ask = self._table, self._ask
        self._announcing = Announcing.of(table, seat, action)
        move: Json | Ask | None
        if isinstance(action, p.Play):
            move = tagged("PlayLand", object_id=thing["id"], card_id=thing["card_id"])
        elif isinstance(action, p.Cast) and ask and ask.plays is not None:
            if thing["id"] not in ask.plays or sender != table.decider(seat):
                raise RefusedError("phase does not offer that card to that player")
            move = ask.plays[thing["id"]]
        else:
            if not self._announcing.has_a_pause:
                mana.tap_before(table, sender, action.pay)
            move = opening(table, seat, action)
        if isinstance(move, Ask):
            return move
        if move:
            table.send(sender, move, unasked=True)
        return None

    def _answer(self, request: p.Answer) -> Ask | None:
        table, ask = self._table, self._ask
        if ask is None:
            raise UntranslatableError("there is no question to answer")
        anyone = ask.kind == "mulligan"  # phase takes these in any order, not just as they are asked
        seat = table.ids.seat(request.by) if anyone else self._waited_for(request.by)
        sender = seat if request.decided_by == request.by else table.ids.seat(request.decided_by)
        if not anyone and sender != table.decider(seat):
            raise RefusedError("Wrong player")
        move = ask.translate(request.choice)
        if isinstance(move, Ask):
            return move
        before = self._libraries() if ask.kind == "mulligan" else None
        pay, mark = request.choice.pay if isinstance(request.choice, p.Accept) else None, table.mark()
        unpaused = pay is not None and table.prompt()[0] == "OptionalEffectChoice"  # takes no mana abilities
        mana.tap_before(table, sender, None if unpaused else pay)
        if move:
            table.send(sender, move)
        if pay and unpaused:
            mana.check_own_choice(table, pay, mark)
        if table.prompt()[0] == "CombatTaxPayment":  # to declare a creature is to agree to its cost
            table.reply("PayCombatTax", accept=True)
        if pay is not None:
            mana.check_payment(table, pay, mark)
        if move and move["type"] == "ChoosePlayDraw":  # the new game has new objects
            table.ids.bind(self._position.cards, table.state())
            before = self._decks_as_made()
        if before:
            self._note_shuffles(before)
        return None

    def _waited_for(self, player: str) -> int:
        """The seat that phase is waiting for. Its actions name no player, so they can be nobody else's."""
        pending = self.pending()
        if isinstance(pending, p.GameOver):
            raise RefusedError("the game is over")
        if player not in pending.players:
            raise RefusedError("phase is waiting for another player")
        return self._ask.seat if self._ask else int(self._table.prompt()[1]["player"])

    def _libraries(self) -> list[list[int]]:
        return [player["library"] for player in self._table.state()["players"]]

    def _decks_as_made(self) -> list[list[int]]:
        return [sorted(library) for library in self._libraries()]

    def _note_shuffles(self, before: list[list[int]]) -> None:
        """A library has been shuffled if the cards that have stayed in it are in another order."""
        for seat, (then, now) in enumerate(zip(before, self._libraries(), strict=True)):
            if [card for card in then if card in now] != [card for card in now if card in then]:
                self._shuffled.add(seat)
