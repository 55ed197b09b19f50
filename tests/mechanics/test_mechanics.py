"""Each way to script a mechanic, through each adapter and on its real engine."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from mtgconform import protocol as p
from mtgconform._adapters.argentum import ArgentumAdapter
from mtgconform._adapters.phase import PhaseAdapter
from mtgconform._adapters.xmage import XMageAdapter
from mtgconform._cases.suite import parse_case
from support.meddling import play
from support.optional import needs_argentum, needs_phase, needs_xmage

HERE = Path(__file__).parent
GAMES = {
    name: game for path in HERE.glob("*.yaml") for name, game in yaml.safe_load(path.read_bytes()).items()
}
# Where the engine itself is at fault, or does not tell: the verdict, and words of the message.
EXCEPTIONS = {
    ("argentum", "counters-in-exile"): ("unsupported", "suspended"),
    ("argentum", "cultivate"): ("fail", "never asked"),  # both lands go to the hand
    ("argentum", "declining-a-payment"): ("fail", "Pay {1}?"),  # it asks before the trigger is on the stack
    ("argentum", "evoke"): ("fail", "order"),  # it does not let triggers be ordered
    ("argentum", "miracle"): ("fail", "never asked"),  # it reveals unasked, and allows the cost all turn
    ("argentum", "order-of-found-cards"): ("fail", "never asked"),
    ("argentum", "split-second-half"): ("fail", "expected 5, got 0"),
    ("argentum", "token-copy"): ("unsupported", "abilities"),
    ("phase", "aftermath"): ("fail", "not in a castable zone"),
    ("phase", "clash"): ("fail", "out of Swamp"),  # it reveals the bottom card
    ("phase", "coin"): ("unsupported", "scripted:coin"),
    ("phase", "die"): ("unsupported", "scripted:die"),
    ("phase", "disturb"): ("unsupported", "mana_value"),
    ("phase", "ninjutsu"): ("fail", "the ability is not on the stack"),
    ("phase", "ninjutsu-with-one-attacker"): ("fail", "the ability is not on the stack"),
    ("phase", "order-of-a-graveyard"): ("fail", "never asked"),
    ("phase", "order-of-found-cards"): ("fail", "never asked"),
    ("phase", "paying-any-number-of-times"): ("unsupported", "Intrepid Adversary"),
    ("phase", "paying-to-attack"): ("unsupported", "declare:pay"),
    ("phase", "random-discard"): ("unsupported", "scripted:random"),
    ("phase", "removing-fewer-counters-than-allowed"): ("fail", "never asked"),  # it removes the most
    ("phase", "split-second-half"): ("unsupported", "mana_value"),
    ("phase", "suspend"): ("fail", "got 0 time"),  # it puts the special action on the stack
    ("phase", "suspend-as-the-only-special-action"): ("fail", "got 0 time"),
    ("phase", "the-color-of-triggered-mana"): ("fail", "never asked"),
    ("phase", "two-kickers"): ("fail", "order"),  # the ability of the unpaid kicker triggers too
    ("xmage", "trample-over-planeswalkers"): ("fail", "out of Grizzly Bears and Jace Beleren"),  # no choice
}


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(PhaseAdapter, marks=needs_phase),
        pytest.param(XMageAdapter, marks=needs_xmage),
        pytest.param(ArgentumAdapter, marks=needs_argentum),
    ],
)
def engine(request, tmp_path_factory):
    with closing(request.param()) as adapter:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
            welcome = adapter.handle(p.Hello(protocol=p.VERSION))
        assert isinstance(welcome, p.Welcome), welcome
        yield adapter.handle, welcome


@pytest.mark.parametrize("name", sorted(GAMES))
def test_mechanic(engine, name):
    (send, welcome), game = engine, GAMES[name]
    head = {"format": 1, "id": name, "title": name, "rules": {"2026-04": ["100.1"]}}
    players = [{"name": player, **game.get(player, {})} for player in "AB"]
    body = {"game": game.get("game", {}), "players": players, "steps": game["steps"]}
    case = parse_case(json.dumps(head | body), HERE / "case.yaml")
    outcome = play(case, case.games[0], "2026-04", send, welcome)
    if welcome.name == "argentum" and re.search("lacks the card|does not take `", outcome.message or ""):
        pytest.skip(outcome.message)
    verdict, words = EXCEPTIONS.get((welcome.name, name), ("pass", ""))
    assert outcome.verdict == verdict, outcome.message
    assert words in (outcome.message or "")
