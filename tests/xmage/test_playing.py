"""The adapter on a real XMage, spoken to in the protocol. These need XMAGE_HOME."""

import os
import random
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from mtgconform import protocol as p
from mtgconform._adapters.jvm import compile_into, find_jdk
from mtgconform._adapters.xmage import XMageAdapter
from mtgconform._adapters.xmage.jars import find_xmage
from support.optional import needs_xmage

HOME = os.environ.get("XMAGE_HOME", "")
pytestmark = needs_xmage


def files_of_xmage():
    return {path: path.stat().st_mtime_ns for path in Path(HOME).expanduser().glob("*/*")} | dict.fromkeys(
        Path(HOME).expanduser().iterdir()
    )


@pytest.fixture(scope="module")
def xmage(tmp_path_factory):
    before = files_of_xmage()
    adapter = XMageAdapter()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        welcome = adapter.handle(p.Hello(protocol=p.VERSION))
    assert isinstance(welcome, p.Welcome), welcome
    assert (welcome.name, welcome.version, welcome.own_cards) == ("xmage", find_xmage(HOME).version, True)
    yield adapter
    adapter.close()
    assert files_of_xmage() == before


def card(id, name, zone="battlefield", owner="a", **more):
    return p.CardSetup(id=id, name=name, zone=zone, owner=owner, **more)


def lands(name, count, owner="a"):
    return [card(f"{owner}-{name}-{n}", name, owner=owner) for n in range(count)]


class Game:
    """Players `a`, `b` and so on, in the main phase of `a`."""

    def __init__(self, xmage, *cards, seats="ab", range=None, texts=None, **position):
        self.send = xmage.handle
        cards += tuple(card(f"{s}-deck-{n}", "Plains", "library", s) for s in seats for n in "0123456789")
        facts = [p.CardFacts(name=n, text=(texts or {}).get(n, "")) for n in {card.name for card in cards}]
        players = tuple(p.PlayerSetup(id=seat, name=seat.upper(), life=20, range=range) for seat in seats)
        position = p.Position(players=players, cards=cards, **({"turn": "a", "step": "main-1"} | position))
        self.started = self.send(p.Start(edition="2026-04", position=position, facts=tuple(facts)))

    def act(self, action, by="a", decided_by=None):
        return self.send(p.Act(by=by, decided_by=decided_by or by, action=action))

    def answer(self, choice, by="a"):
        return self.send(p.Answer(by=by, decided_by=by, choice=choice))

    @property
    def state(self):
        return self.send(p.Observe())

    def __getitem__(self, id):
        state = self.state
        return next(thing for thing in (*state.players, *state.objects) if thing.id == id)

    def pass_until(self, reached):
        """Pass until that holds, or until a question comes."""
        pending = self.state.pending
        while isinstance(pending, p.Priority) and not reached(pending):
            pending = self.act(p.Pass(), pending.players[0], pending.deciders[0])
        return pending

    def resolve(self, action, by="a"):
        reply = self.act(action, by)
        assert isinstance(reply, p.Priority), reply
        return self.pass_until(lambda pending: not pending.stack)


def ids(question):
    return [option.id for option in question.options]


def test_the_java_source_compiles_without_a_warning(tmp_path):
    assert compile_into(tmp_path / "classes", find_xmage(HOME), find_jdk()) == ""


def test_a_position_is_laid_out_without_anything_entering(xmage):
    game = Game(
        xmage,
        card("orb", "Orb of Dreams"),
        card("season", "Doubling Season"),
        card("warden", "Soul Warden"),
        card("blade", "Bonesplitter", attached_to="giant"),
        card("jace", "Jace Beleren", counters={"loyalty": 2}),
        card("giant", "Hill Giant", owner="c", controller="a", damage=2, counters={"+1/+1": 1}),
        card("knight", "White Knight", owner="b", tapped=True, summoning_sick=True),
        card("ring", "Ring of Ma'rûf", "sideboard"),
        seats="abcd",
        range=1,
        turn="c",
        step="end",
    )
    assert (game.started.players, game.started.step, game.started.stack) == (("c",), "end", ())
    assert [(player.id, player.range) for player in game.state.players] == [(seat, 1) for seat in "abcd"]
    giant, knight = game["giant"], game["knight"]
    assert (giant.controller, giant.power, giant.toughness, giant.damage) == ("a", 6, 4, 2)
    assert (giant.tapped, giant.summoning_sick, knight.tapped, knight.summoning_sick) == (0, 0, 1, 1)
    assert knight.keywords == ("first strike", "protection from black")
    assert game["jace"].loyalty == 2
    assert game["ring"].name == "Ring of Ma'rûf"
    assert game.pass_until(lambda pending: pending.step == "upkeep").active == ("d",)


@pytest.mark.parametrize(
    ("cards", "position", "named"),
    [
        ([card("x", "No Such Card")], {}, "No Such Card"),
        ([card("x", "Plains", "ante")], {}, "ante"),
        ([], {"variant": "emperor"}, "emperor"),
        ([], {"range": 3}, "range of influence of 3"),
        (
            [],
            {"seats": "abc", "step": "pregame", "previous_game": p.PreviousGame(chooser="a", loser="b")},
            "no single loser",
        ),
    ],
)
def test_what_xmage_lacks_is_named(xmage, cards, position, named):
    game = Game(xmage, *cards, **position)
    assert isinstance(game.started, p.Unsupported)
    assert named in game.started.reason
    assert isinstance(game.state, p.Failure)


@pytest.mark.parametrize(
    "wrong",
    [
        {"targets": ("knight",)},  # XMage would take the one legal target in its place
        {"targets": ()},
        {"targets": ("bear", "knight")},
        {"targets": ("bear",), "x": 2},
        {"targets": ("bear",), "modes": (2,)},
        {"targets": ("bear",), "using": "flashback"},
        {"targets": ("bear",), "pay": (p.PayMana(source="a-Swamp-0"),)},
        {"targets": ("bear",), "pay": (p.PayLife(amount=2),)},
    ],
)
def test_a_cast_that_xmage_would_do_differently_is_refused_and_taken_back(xmage, wrong):
    game = Game(
        xmage,
        card("murder", "Murder", "hand"),
        card("bear", "Runeclaw Bear", owner="b"),
        card("knight", "White Knight", owner="b"),
        card("swamp", "Swamp", "hand"),
        *lands("Swamp", 2),
    )
    game.act(p.Play(card="swamp"))
    before = game.state
    reply = game.act(p.Cast(card="murder", **wrong))
    assert (type(reply), reply.scope, game.state) == (p.Refused, "action", before)
    game.resolve(p.Cast(card="murder", targets=("bear",)))
    assert game["bear"].zone == "graveyard"


def test_lands_are_matched_to_colours_whatever_their_order(xmage):
    duals = card("one", "Savannah"), card("two", "Tundra"), card("three", "Taiga")
    game = Game(xmage, card("war-monk", "Rhox War Monk", "hand"), *duals)
    game.resolve(p.Cast(card="war-monk"))
    assert game["war-monk"].zone == "battlefield"


def test_named_sources_are_tapped_even_if_the_pool_would_do(xmage):
    game = Game(xmage, card("shock", "Shock", "hand"), *lands("Mountain", 2))
    game.act(p.TapForMana(source="a-Mountain-0"))
    game.act(p.Cast(card="shock", targets=("b",), pay=(p.PayMana(source="a-Mountain-1"),)))
    assert (game["a"].mana, game["a-Mountain-1"].tapped) == ("R", True)


def test_only_the_player_with_priority_may_act(xmage):
    game = Game(xmage)
    assert isinstance(game.act(p.Pass(), by="b"), p.Refused)
    assert isinstance(game.act(p.Pass(), decided_by="b"), p.Refused)
    assert game.act(p.Pass()).players == ("b",)


def test_an_order_is_asked_whole_and_a_bad_one_leaves_the_question_open(xmage):
    game = Game(xmage, card("ponder", "Ponder", "hand"), *lands("Island", 1))
    question = game.resolve(p.Cast(card="ponder"))
    assert (question.kind, question.purpose, question.source) == ("order", "library", "ponder")
    assert (game["a-deck-2"].visible_to, game["a-deck-3"].visible_to) == (("a",), ())
    assert game.answer(p.Pick(ids=("a-deck-2",))).scope == "answer"
    assert game.answer(p.Pick(ids=("a-deck-2", "a-deck-0", "a-deck-1"))).kind == "accept"
    library = [thing.id for thing in game.state.objects if thing.zone == "library"]
    assert library[:4] == ["a-deck-2", "a-deck-0", "a-deck-1", "a-deck-3"]


def test_a_replay_repeats_tokens_and_random_orders(xmage):
    game = Game(
        xmage,
        card("fodder", "Dragon Fodder", "hand"),
        card("bridge", "Mosswort Bridge", "hand"),
        card("shock", "Shock", "hand"),
        *lands("Mountain", 3),
    )
    game.resolve(p.Cast(card="fodder"))
    game.resolve(p.Play(card="bridge"))
    game.answer(p.Pick(ids=("a-deck-0",)))
    before = game.state
    assert sum(thing.kind == "token" for thing in before.objects) == 2
    for _ in range(3):
        assert isinstance(game.act(p.Cast(card="shock", targets=("bridge",))), p.Refused)
        assert game.state == before


def test_any_card_that_xmage_has_can_be_named(xmage):
    texts = {"Meddling Mage": "As this creature enters, choose a nonland card name."}
    mana = *lands("Plains", 1), *lands("Island", 1)
    game = Game(xmage, card("mage", "Meddling Mage", "hand"), *mana, texts=texts)
    question = game.resolve(p.Cast(card="mage"))
    assert (question.kind, question.source) == ("name", "mage")
    assert isinstance(game.answer(p.ChooseName(name="Taiga")), p.Refused)
    assert isinstance(game.answer(p.ChooseName(name="Craw Wurm")), p.Priority)


def test_blocks_and_trample_damage_are_checked_by_xmage(xmage):
    game = Game(
        xmage,
        card("ball", "Ball Lightning"),
        card("brute", "Boggart Brute"),
        card("bear", "Runeclaw Bear", owner="b"),
    )
    assert ids(game.pass_until(lambda _: False)) == ["ball", "brute"]
    game.answer(p.Declare(pairs=(("ball", "b"), ("brute", "b"))))
    assert game.pass_until(lambda _: False).kind == "blockers"
    assert game.answer(p.Declare(pairs=(("bear", "brute"),)), by="b").scope == "answer"  # menace
    game.answer(p.Declare(pairs=(("bear", "ball"),)), by="b")
    question = game.pass_until(lambda _: False)
    assert (question.kind, question.source, ids(question), question.max) == (
        "assign",
        "ball",
        ["bear", "b"],
        6,
    )
    assert game.answer(p.Assign(amounts={"bear": 1, "b": 5})).scope == "answer"
    game.answer(p.Assign(amounts={"bear": 2, "b": 4}))
    assert game["b"].life == 13


def test_a_creature_that_must_attack_is_declared_with_the_rest(xmage):
    game = Game(xmage, card("juggernaut", "Juggernaut"), seats="abc")
    assert game.pass_until(lambda _: False).kind == "attackers"
    assert game.answer(p.Declare(pairs=())).scope == "answer"
    game.answer(p.Declare(pairs=(("juggernaut", "c"),)))
    game.pass_until(lambda pending: pending.step == "main-2")
    assert (game["b"].life, game["c"].life, game["juggernaut"].tapped) == (20, 15, True)


def test_a_card_is_cast_in_the_middle_of_a_search(xmage):
    game = Game(
        xmage,
        card("wilds", "Evolving Wilds"),
        card("wurm", "Panglacial Wurm", "library"),
        *lands("Forest", 7),
    )
    search = game.resolve(p.Activate(source="wilds"))
    assert (search.kind, search.min) == ("pick", 0)
    assert game.act(p.Cast(card="wurm", pay=())).scope == "action"
    assert ids(game.act(p.Cast(card="wurm"))) == ids(search)
    assert game.answer(p.Pick(ids=())).stack == ("wurm",)


def test_a_finished_game_can_still_be_observed(xmage):
    game = Game(xmage)
    assert isinstance(game.act(p.Concede(), by="b"), p.GameOver)
    assert [player.status for player in game.state.players] == ["won", "lost"]
    assert isinstance(game.act(p.Pass()), p.Refused)
    assert isinstance(game.send(p.Describe()), p.Unsupported)


HAND = (
    *("Shock", "Fog", "Murder", "Ponder", "Dragon Fodder", "Cryptic Command", "Blaze", "Fact or Fiction"),
    *("Clone", "Twincast", "Mind Control", "Exalted Angel", "Steam Vents", "Mind Rot"),
)
IN_PLAY = ("Soul Warden", "Prodigal Sorcerer", "Furnace of Rath", "Evolving Wilds", "Ball Lightning")


def something_to_try(pending, state, draw):
    """An input of the right kind, which may well be illegal."""
    player = pending.players[0]
    if isinstance(pending, p.Question):
        options = ids(pending)
        some = tuple(draw.sample(options, min(len(options), draw.choice([pending.min or 1, 0, 1, 2]))))
        others = [thing.id for thing in (*state.players, *state.objects) if getattr(thing, "attacking", True)]
        return {
            "accept": p.Accept(yes=draw.random() < 0.5),
            "piles": p.Split(piles=(some, tuple(id for id in options if id not in some))),
            "assign": p.Assign(amounts=dict.fromkeys(some, pending.max or 0)),
            "mode": p.ChooseModes(modes=tuple(int(id) for id in some if id.isdigit())),
            "attackers": p.Declare(pairs=tuple((id, draw.choice(others)) for id in some)),
            "blockers": p.Declare(pairs=tuple((id, draw.choice(others)) for id in some)),
            "number": p.ChooseNumber(number=draw.randint(-1, 2)),
            "color": p.ChooseColor(color="red"),
        }.get(pending.kind, p.Pick(ids=some))
    own = [t for t in state.objects if t.owner == player and t.name in (*HAND, *IN_PLAY)]
    if not own or draw.random() < 0.5:
        return p.Concede() if draw.random() < 0.02 else p.Pass()
    thing = draw.choice(own)
    aims = [*"abc", *pending.stack, *(t.id for t in state.objects if t.zone == "battlefield" and t.power)]
    targets = tuple(draw.sample(aims, draw.randint(0, 1)))
    if thing.zone == "battlefield":
        return p.Activate(source=thing.id, targets=targets)
    return p.Play(card=thing.id) if "Land" in thing.types else p.Cast(card=thing.id, targets=targets)


@settings(max_examples=4, derandomize=True, deadline=None, phases=[Phase.generate])
@given(seed=st.integers(0, 2**32))
def test_whatever_is_tried_nothing_breaks_and_a_refusal_changes_nothing(xmage, seed):
    draw = random.Random(seed)
    cards = [card(f"{s}-{name}", name, "hand", s) for s in "abc" for name in draw.sample(HAND, 5)]
    cards += [card(f"{s}-{name}", name, owner=s) for s in "abc" for name in draw.sample(IN_PLAY, 3)]
    cards += [land for s in "abc" for land in (*lands("Volcanic Island", 5, s), *lands("Scrubland", 3, s))]
    game = Game(xmage, *cards, seats="abc")
    state = before_action = game.state
    for _ in range(40):
        if isinstance(state.pending, p.GameOver):
            break
        attempt = something_to_try(state.pending, state, draw)
        if isinstance(state.pending, p.Priority):
            before_action = state
            reply = game.act(attempt, state.pending.players[0])
        else:
            reply = game.answer(attempt, state.pending.players[0])
        assert not isinstance(reply, p.Failure | p.Unsupported), (attempt, reply)
        before, state = state, game.state
        if isinstance(reply, p.Refused):
            assert state == (before if reply.scope == "answer" else before_action)


def test_a_permanent_that_starts_transformed_has_not_just_transformed(xmage):
    game = Game(xmage, card("angel", "Sephiroth, Fabled SOLDIER", transformed=True))
    assert game["angel"].name == "Sephiroth, One-Winged Angel"
    assert game.state.players[0].emblems == ()
