"""An engine with no rules: it holds the position that it is sent, and a test says what each move does."""

from msgspec.structs import replace

from mtgconform import protocol as p
from mtgconform._cases.suite import parse_case
from mtgconform._play.driver import play

HEAD = 'format: 1\nid: a-case\ntitle: A case\nrules: {2026-04: ["100.1"]}\n'


def move(*, objects=None, players=None, ask=None, **pending):
    """What follows an accepted request: changed fields by id, and a question or priority."""
    return objects or {}, players or {}, ask, pending


class Puppet:
    """`moves` has a `move` or a reply for each action or answer in turn. After them, nothing changes."""

    def __init__(self, *moves, takes=p.TAKES, shown=lambda state: state):
        self.moves = list(moves)
        self.welcome = p.Welcome(
            protocol=1, name="puppet", version="1", editions=("2026-04",), own_cards=False, takes=takes
        )
        self.shown = shown
        self.position = None
        self.sent = []

    def play(self, text):
        case = parse_case(HEAD + text)
        return play(case, case.games[0], "2026-04", self, self.welcome)

    def __call__(self, request):
        if isinstance(request, p.Start):
            self._set_up(request.position)
        elif isinstance(request, p.Observe):
            players, objects = tuple(self.players.values()), tuple(self.objects.values())
            start = self.position
            given = {field: getattr(start, field) for field in ("variant", "monarch", "daytime")}
            return self.shown(p.State(pending=self.pending, players=players, objects=objects, **given))
        else:
            self.sent.append(request.action if isinstance(request, p.Act) else request.choice)
            following = self.moves.pop(0) if self.moves else move()
            if isinstance(following, p.Refused):
                return following
            self._make(*following)
        return self.pending

    def _set_up(self, position):
        def shared(setup, kind):
            names = set(setup.__struct_fields__) & set(kind.__struct_fields__)
            return {name: getattr(setup, name) for name in names}

        self.position = position
        self.players = {one.id: p.PlayerState(**shared(one, p.PlayerState)) for one in position.players}
        self.objects = {
            card.id: p.ObjectState(**shared(card, p.ObjectState), kind="token" if card.token else "card")
            for card in position.cards
        }
        self.now = {"turn": 3, "active": ("p1",), "step": position.step, "stack": ()}
        self._make({}, {}, None, {})

    def _make(self, objects, players, ask, pending):
        for id, fields in objects.items():
            self.objects[id] = replace(
                self.objects.get(id, p.ObjectState(id=id, zone="stack", owner="p1")), **fields
            )
        for id, fields in players.items():
            self.players[id] = replace(self.players[id], **fields)
        who = (pending.get("player", "p1"),)
        self.now |= {key: value for key, value in pending.items() if key != "player"}
        waiting = {"players": who, "deciders": who, **self.now}
        self.pending = p.Question(**ask, **waiting) if ask else p.Priority(**waiting)


def offering(kind, *ids, **more):
    return {"kind": kind, "options": tuple(p.Option(id=id) for id in ids), **more}
