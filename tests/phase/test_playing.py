"""The adapter on the real phase, spoken to in the protocol."""

import msgspec
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from mtgconform import protocol as p
from mtgconform._adapters.phase import PhaseAdapter
from mtgconform._paths import CASES
from support.optional import needs_phase

pytestmark = needs_phase


def invented(name, text, kind="Sorcery", **more):
    return p.CardFacts(name=name, mana_cost="{0}", types=(kind,), text=text, invented=True, **more)


def printed(name):
    path = CASES / "cards" / f"{name.lower().replace(' ', '-')}.yaml"
    facts = yaml.safe_load(path.read_text(encoding="utf-8"))
    return msgspec.convert(facts, p.CardFacts)


def card(id, name, zone="battlefield", owner="a", **more):
    return p.CardSetup(id=id, name=name, zone=zone, owner=owner, **more)


class Game:
    """Players `a`, `b` and so on, in the main phase of `a`."""

    def __init__(self, *cards, seats="ab", facts=(), life=20, **position):
        self.send = PhaseAdapter().handle
        known = {each.name: each for each in facts}
        facts = tuple(known.get(name) or printed(name) for name in {card.name for card in cards})
        players = tuple(p.PlayerSetup(id=seat, name=seat.upper(), life=life) for seat in seats)
        position = p.Position(players=players, cards=cards, **({"turn": "a", "step": "main-1"} | position))
        self.last = self.send(p.Start(edition="2026-04", position=position, facts=facts))

    def act(self, action, by="a", decided_by=None):
        self.last = self.send(p.Act(by=by, decided_by=decided_by or by, action=action))
        return self.last

    def answer(self, choice, by="a"):
        self.last = self.send(p.Answer(by=by, decided_by=by, choice=choice))
        return self.last

    def pass_until(self, done):
        while isinstance(self.last, p.Priority) and not done(self.last):
            self.act(p.Pass(), self.last.players[0], self.last.deciders[0])
        return self.last

    def resolve(self):
        return self.pass_until(lambda pending: not pending.stack)

    def state(self):
        # Through JSON, as a worker sends it: that checks the type of every field.
        return msgspec.json.decode(msgspec.json.encode(self.send(p.Observe())), type=p.State)

    def __getitem__(self, id):
        state = self.state()
        return next(each for each in state.players + state.objects if each.id == id)

    def zone(self, zone):
        return [thing.id for thing in self.state().objects if thing.zone == zone]


def test_a_cast_whose_target_phase_swapped_is_refused_and_taken_back():
    game = Game(card("growth", "Giant Growth", "hand"), card("land", "Forest"), card("bear", "Grizzly Bears"))
    before = game.state()
    refusal = game.act(p.Cast(card="growth", targets=("land",)))
    assert (refusal.scope, "targets Grizzly Bears instead" in refusal.reason) == ("action", True)
    assert game.state() == before
    assert game.act(p.Cast(card="growth", targets=("bear",))).stack == ("growth",)


def test_only_the_payment_that_is_named_pays():
    lands = card("forest", "Forest"), card("mountain", "Mountain")
    game = Game(card("shock", "Shock", "hand"), *lands)
    assert (
        "Mountain" in game.act(p.Cast(card="shock", targets=("b",), pay=(p.PayMana(source="forest"),))).reason
    )
    assert not game["forest"].tapped
    game.act(p.Cast(card="shock", targets=("b",), pay=tuple(p.PayMana(source=land.id) for land in lands)))
    assert game["a"].mana == "G"


def test_a_creature_does_not_pay_unless_it_is_named():
    game = Game(card("fog", "Fog", "hand"), card("elves", "Llanowar Elves"))
    assert isinstance(game.act(p.Cast(card="fog")), p.Refused)
    assert game.act(p.Cast(card="fog", pay=(p.PayMana(source="elves"),))).stack == ("fog",)


def test_a_refusal_after_a_question_undoes_the_whole_cast():
    hand = [card("voice", "Tormenting Voice", "hand"), card("x", "Shock", "hand"), card("y", "Fog", "hand")]
    game = Game(*hand, card("m1", "Mountain"), card("m2", "Mountain"))
    before = game.state()
    assert game.act(p.Cast(card="voice", targets=(), x=3)).kind == "pick"
    assert game.answer(p.Pick(ids=("m1",))).scope == "answer"
    assert game.answer(p.Pick(ids=("x",))).scope == "action"
    assert game.state() == before


@pytest.mark.parametrize(
    "request_",
    [
        p.Act(by="a", decided_by="a", action=p.Play(card="no such card")),
        p.Act(by="nobody", decided_by="a", action=p.Pass()),
        p.Act(by="a", decided_by="a", action=p.Activate(source="sorcerer", ability="other words")),
        p.Act(by="a", decided_by="a", action=p.Cast(card="blaze", targets=("b",), x=2**40)),
        p.Answer(by="a", decided_by="a", choice=p.Accept(yes=True)),
    ],
)
def test_what_cannot_be_translated_is_never_a_refusal(request_):
    game = Game(card("sorcerer", "Prodigal Sorcerer"), card("blaze", "Blaze", "hand"), card("m", "Mountain"))
    assert isinstance(game.send(request_), p.Failure | p.Unsupported)


def test_a_prompt_with_no_translation_is_unsupported_by_name():
    game = Game(card("delve", "Go Down", "hand"), facts=[invented("Go Down", "Venture into the dungeon.")])
    game.act(p.Cast(card="delve"))
    reason = "the adapter has no translation for phase's prompt ChooseDungeon"
    assert game.resolve() == p.Unsupported(reason=reason)


@pytest.mark.parametrize(
    ("cards", "position", "named"),
    [
        ([card("x", "Time Vault")], {}, "Time Vault"),
        ([card("x", "Forest", "ante")], {}, "ante"),
        ([], {"seats": "abcdefg"}, "7 players"),
        (
            [],
            {"seats": "abcdef", "variant": "emperor", "teams": (("a", "b", "c"), ("d", "e", "f"))},
            "Emperor",
        ),
        ([], {"step": "pregame", "decks": "constructed"}, "deck legality"),
    ],
)
def test_what_phase_lacks_is_named(cards, position, named):
    reply = Game(*cards, **position).last
    assert isinstance(reply, p.Unsupported)
    assert named in reply.reason


def test_a_controlled_players_actions_come_from_the_controller():
    lands = [card(f"island{n}", "Island") for n in range(4)]
    game = Game(card("slaver", "Mindslaver"), *lands, card("land", "Forest", "library", "b"))
    game.act(p.Activate(source="slaver", targets=("b",)))
    pending = game.pass_until(lambda pending: (pending.active, pending.step) == (("b",), "main-1"))
    assert (pending.players, pending.deciders) == (("b",), ("a",))
    assert isinstance(game.act(p.Play(card="land"), by="b"), p.Refused)
    assert isinstance(game.act(p.Play(card="land"), by="a"), p.Refused)
    game.act(p.Play(card="land"), by="b", decided_by="a")
    assert (game["land"].zone, game["land"].controller) == ("battlefield", "b")


def test_teams_that_sit_across_the_end_of_the_list_share_a_life_total():
    teams = (("d", "a"), ("b", "c"))
    cards = card("shock", "Shock", "hand", "b"), card("land", "Mountain", owner="b")
    game = Game(*cards, seats="abcd", variant="two-headed-giant", teams=teams, life=31, turn="c")
    assert game.last.players == ("b", "c")
    game.act(p.Cast(card="shock", targets=("a",)), by="b")
    game.resolve()
    assert [game[seat].life for seat in "abcd"] == [29, 31, 31, 29]


def test_a_shield_is_named_by_the_card_that_made_it():
    hand = card("hands", "Mending Hands", "hand"), card("bolt", "Lightning Bolt", "hand")
    game = Game(*hand, card("furnace", "Furnace of Rath"), card("p", "Plains"), card("m", "Mountain"))
    game.act(p.Cast(card="hands", targets=("a",)))
    game.resolve()
    game.act(p.Cast(card="bolt", targets=("a",)))
    effects = {option.source: option.id for option in game.resolve().options}
    assert effects.keys() == {"hands", "furnace"}
    game.answer(p.Pick(ids=(effects["furnace"],)))
    assert game["a"].life == 18


def test_first_strike_damage_is_a_step_of_its_own():
    # phase stops there only if something triggers.
    text = "First strike\nWhenever this creature deals combat damage to a player, you gain 1 life."
    facts = invented("Lancer", text, "Creature", power="2", toughness="2", keywords=("First strike",))
    game = Game(card("knight", "Lancer"), card("bear", "Grizzly Bears"), facts=[facts])
    game.pass_until(lambda pending: False)
    game.answer(p.Declare(pairs=(("knight", "b"), ("bear", "b"))))
    for step, life in (("first-strike-damage", 18), ("combat-damage", 16)):
        assert game.pass_until(lambda pending, step=step: pending.step == step).step == step
        assert game["b"].life == life


def test_a_copy_is_asked_about_and_then_given_its_new_target():
    hand = card("shock", "Shock", "hand"), card("twin", "Twincast", "hand")
    game = Game(*hand, card("m", "Mountain"), card("i1", "Island"), card("i2", "Island"), seats="abc")
    game.act(p.Cast(card="shock", targets=("b",)))
    game.act(p.Cast(card="twin", targets=("shock",)))
    assert game.resolve().kind == "accept"
    game.answer(p.Accept(yes=True))
    copy = game[game.answer(p.Pick(ids=("c",))).stack[0]]
    assert (copy.kind, copy.source) == ("copy", "shock")
    game.resolve()
    assert [game[seat].life for seat in "bc"] == [18, 18]


@pytest.mark.parametrize(("word", "library"), [("Scry", ["z", "y", "w", "x"]), ("Surveil", ["z", "y", "w"])])
def test_scry_and_surveil_pick_what_leaves_the_top_and_order_the_rest(word, library):
    cards = [card(id, "Forest", "library") for id in "xyzw"]
    game = Game(card("peek", "Peek", "hand"), *cards, facts=[invented("Peek", f"{word} 3.")])
    game.act(p.Cast(card="peek"))
    game.resolve()
    assert game.answer(p.Pick(ids=("x",))).kind == "order"
    game.answer(p.Pick(ids=("z", "y")))
    assert game.zone("library") == library


def test_a_card_from_the_sideboard_keeps_its_id():
    facts = invented(
        "Wish", "You may reveal an instant card you own from outside the game and put it into your hand."
    )
    side = card("s1", "Shock", "sideboard"), card("s2", "Shock", "sideboard"), card("fog", "Fog", "sideboard")
    game = Game(card("wish", "Wish", "hand"), *side, facts=[facts])
    game.act(p.Cast(card="wish"))
    game.resolve()
    game.answer(p.Accept(yes=True))
    game.answer(p.Pick(ids=("s1",)))
    assert (game.zone("hand"), game.zone("sideboard")) == (["s1"], ["s2", "fog"])


def test_a_card_transforms_into_its_back_face():
    size = {"power": "1", "toughness": "1", "layout": "transform"}
    back = p.CardFacts(name="Moth", types=("Creature",), power="3", toughness="2", layout="transform")
    facts = invented("Grub", "{0}: Transform this creature.", "Creature", back=back, **size)
    game = Game(card("grub", "Grub"), facts=[facts])
    game.act(p.Activate(source="grub"))
    game.resolve()
    assert (game["grub"].name, game["grub"].power) == ("Moth", 3)


def test_the_face_up_plane_has_its_effect():
    game = Game(card("plane", "Krosa", "command"), card("bear", "Grizzly Bears"), variant="planechase")
    assert (game["plane"].controller, game["bear"].power) == ("a", 4)


def test_a_game_that_phase_cannot_save_is_still_observed():
    game = Game(
        card("tithe", "Smothering Tithe", owner="b"),
        card("x", "Forest", "library"),
        seats="abc",
        step="upkeep",
    )
    assert game.pass_until(lambda pending: False).kind == "accept"
    game.act(p.Concede())
    assert (game["a"].status, game.zone("battlefield")) == ("lost", ["tithe"])
    assert game["tithe"].attacking is msgspec.UNSET


_IDS = st.sampled_from(["a", "b", "shock", "growth", "savannah", "mountain", "forest", "bear", "sorcerer"])
_CARDS = _IDS.filter(lambda id: len(id) > 1)
_TARGETS = st.lists(_IDS, max_size=2).map(tuple)
_ACTIONS = st.one_of(
    st.builds(p.Cast, card=st.sampled_from(["shock", "growth", "forest"]), targets=_TARGETS),
    st.builds(p.Activate, source=_CARDS, targets=_TARGETS),
    st.builds(p.TapForMana, source=_CARDS, mana=st.sampled_from("RGW")),
    st.builds(p.Play, card=st.sampled_from(["forest", "mountain"])),
)


@settings(max_examples=15, deadline=None, derandomize=True, database=None)
@given(st.lists(_ACTIONS, min_size=3, max_size=6))
def test_any_action_is_either_taken_or_leaves_no_trace(actions):
    hand = [
        card("shock", "Shock", "hand"),
        card("growth", "Giant Growth", "hand"),
        card("forest", "Forest", "hand"),
    ]
    lands = card("savannah", "Savannah"), card("mountain", "Mountain")
    game = Game(*hand, *lands, card("bear", "Grizzly Bears"), card("sorcerer", "Prodigal Sorcerer"))
    for action in actions:
        before = game.state()
        reply = game.act(action)
        assert isinstance(reply, p.Priority | p.Refused)
        assert (game.state() == before) == isinstance(reply, p.Refused)


@pytest.mark.parametrize(("words", "found"), [("mountaincycling", "Mountain"), ("Forestcycling", "Forest")])
def test_one_of_two_typecycling_abilities_is_activated(words, found):
    text = "Mountaincycling {0}, forestcycling {0}"
    keywords = ("Mountaincycling", "Forestcycling", "Landcycling", "Typecycling", "Cycling")
    beast = invented("Beast", text, "Creature", power="1", toughness="1", keywords=keywords)
    lands = [card(name, name, "library") for name in ("Mountain", "Forest")]
    game = Game(card("beast", "Beast", "hand"), *lands, facts=[beast])
    game.act(p.Activate(source="beast", ability=words))
    assert [option.id for option in game.resolve().options] == [found]


@pytest.mark.parametrize(
    ("level", "words", "permanents"), [(0, None, 1), (2, "Elephant", 2), (6, "Elephant", 3)]
)
def test_a_leveler_activates_the_ability_of_its_level(level, words, permanents):
    text = (
        "Level up {0}\nLEVEL 2-5\n1/1\n{T}: Create a 3/3 green Elephant creature token.\n"
        "LEVEL 6+\n1/1\n{T}: Create two 3/3 green Elephant creature tokens."
    )
    caller = invented("Caller", text, "Creature", power="1", toughness="1", keywords=("Level Up",))
    game = Game(card("caller", "Caller", counters={"level": level}), facts=[caller])
    assert game.act(p.Activate(source="caller", ability=words)).stack
    game.resolve()
    assert sum(thing.zone == "battlefield" for thing in game.state().objects) == permanents


def test_a_position_that_phase_cannot_set_up_is_unsupported():
    game = Game(card("delver", "Delver of Secrets", face_down=True))
    assert isinstance(game.last, p.Unsupported)
    assert "can't turn Delver of Secrets over" in game.last.reason


@pytest.mark.parametrize(
    ("zone", "words", "ends_in"),
    [
        ("hand", "reinforce", "graveyard"),
        ("graveyard", "scavenge", "exile"),
        ("hand", "scavenge", "hand"),
        ("graveyard", "reinforce", "graveyard"),
    ],
)
def test_the_abilities_of_two_keywords_are_told_apart(zone, words, ends_in):
    text, size = "Reinforce 2—{G}\nScavenge {G}{G}", {"power": "3", "toughness": "3"}
    facts = invented("Ox", text, "Creature", keywords=("Reinforce", "Scavenge"), **size)
    others = card("bear", "Grizzly Bears"), card("f1", "Forest"), card("f2", "Forest")
    game = Game(card("ox", "Ox", zone), *others, facts=[facts])
    reply = game.act(p.Activate(source="ox", ability=words, targets=("bear",)))
    assert (isinstance(reply, p.Refused), game["ox"].zone) == (zone == ends_in, ends_in)


def test_suspend_is_not_taken_for_a_permanents_ability():
    text, size = "{0}: You gain 1 life.\nSuspend 2—{R}", {"power": "1", "toughness": "1"}
    facts = invented("Drake", text, "Creature", keywords=("Suspend",), **size)
    game = Game(card("drake", "Drake"), facts=[facts])
    game.act(p.Activate(source="drake"))
    game.resolve()
    assert game["a"].life == 21


def test_an_ability_that_cannot_be_told_from_another_is_unsupported():
    facts = invented("Idol", "{0}: You gain 1 life.\n{0}: You gain 2 life.", "Artifact")
    reply = Game(card("idol", "Idol"), facts=[facts]).act(p.Activate(source="idol", ability="You gain"))
    assert reply == p.Unsupported(reason="phase can't play Idol: it has 2 abilities that could be meant")
