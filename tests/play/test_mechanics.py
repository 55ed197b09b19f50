"""Mechanics are carried out however an engine asks, and what it can't show is unknown."""

import pytest
from msgspec.structs import replace

from mtgconform import protocol as p
from support.puppet import Puppet, move, offering

# Shock is c1, Fog c2, the Bear c3 and Bianca's Angel c4.
PLAYERS = """players:
  - {name: Alex, hand: [Shock, Fog], battlefield: [Runeclaw Bear]}
  - {name: Bianca, battlefield: [Serra Angel]}
"""
CHECK = "{expect: {game: {over: false}}}"
ON_THE_STACK = move(stack=("c1",))


def steps(*each):
    return f"{PLAYERS}steps: [{', '.join(each)}]"


def cast(choices):
    return steps(f"{{cast: Shock, by: Alex, choices: [{choices}]}}", CHECK)


KICKERS = '{by: Alex, accept: true, text: "{G}"}, {by: Alex, accept: false, text: "{U}"}'


def test_two_kickers_are_told_apart_by_their_text():
    blue, green = (offering("accept", prompt=f"Kicker {cost}") for cost in ("{U}", "{G}"))
    engine = Puppet(move(stack=("c1",), ask=blue), move(ask=green))
    assert engine.play(cast(KICKERS)).verdict == "pass"
    assert [answer.yes for answer in engine.sent[1:]] == [False, True]


def test_a_question_in_other_words_is_no_failure():
    engine = Puppet(move(stack=("c1",), ask=offering("accept", prompt="Pay more?")))
    assert engine.play(cast(KICKERS)).verdict == "unsupported"


@pytest.mark.parametrize("first", [[], [offering("accept")], [offering("pick", "c2"), offering("accept")]])
def test_a_card_is_cast_when_it_is_offered_and_no_sooner(first):
    asked = [move(stack=("c1",), ask=question) for question in (*first, offering("play", "c2", min=0))]
    engine = Puppet(*asked, move(stack=("c2", "c1")))
    outcome = engine.play(cast("{by: Alex, accept: true, if_asked: true}, {by: Alex, cast: Fog}"))
    assert (outcome.verdict, engine.sent[len(asked) :]) == ("pass", [p.Cast(card="c2")])


@pytest.mark.parametrize("question", [offering("accept"), offering("play", "c2", min=0)])
def test_an_offer_is_declined_however_it_is_put(question):
    engine = Puppet(move(stack=("c1",), ask=question))
    assert engine.play(cast("{by: Alex, accept: false}")).verdict == "pass"
    assert engine.sent[1:] == [p.Accept(yes=False)]


ATTACK = (
    move(step="attackers", ask=offering("attackers", "c3")),
    move(objects={"c3": {"attacking": True}}),
)
EAGER = "{token: Ogre, power: 2, toughness: 2, text: This creature attacks each combat if able.}"
COMBAT = (
    "{attack: {Runeclaw Bear: Bianca}, by: Alex}",
    "{block: {Serra Angel: Runeclaw Bear}, by: Bianca%s}",
)


@pytest.mark.parametrize(
    ("angel", "refused", "verdict"),
    [
        ({"blocking": True}, "", "pass"),
        ({"blocking": True, "blocks": ("c3",)}, "", "pass"),
        ({"blocking": True}, ", refused: true", "fail"),
        ({"blocking": False}, "", "fail"),
        ({}, "", "unsupported"),
    ],
)
def test_an_engine_may_make_a_forced_block_by_itself(angel, refused, verdict):
    engine = Puppet(*ATTACK, move(step="blockers", objects={"c4": angel}))
    assert engine.play(steps(COMBAT[0], COMBAT[1] % refused, CHECK)).verdict == verdict


@pytest.mark.parametrize(("card", "verdict"), [(EAGER, "pass"), ("Runeclaw Bear", "fail")])
def test_passing_over_combat_declares_only_what_a_card_requires(card, verdict):
    engine = Puppet(ATTACK[0], p.Refused(scope="answer"), move(step="end"))
    outcome = engine.play(steps("{advance: end}", CHECK).replace("Runeclaw Bear", card))
    assert outcome.verdict == verdict
    assert (p.Declare(pairs=(("c3", "p2"),)) in engine.sent) == (verdict == "pass")


def without_libraries(state):
    objects = tuple(thing for thing in state.objects if thing.zone != "library")
    players = tuple(replace(player, library_size=20) for player in state.players)
    return replace(state, objects=objects, players=players, libraries=False)


@pytest.mark.parametrize(
    ("expected", "verdict"),
    [
        ("players: {Alex: {hand: 2, library: 20}}", "pass"),
        ("players: {Alex: {library: 19}}", "fail"),
        ("players: {Alex: {library: [Fog]}}", "unsupported"),
        ("count: [{zone: library, is: 0}]", "unsupported"),
        ("cards: {Fog: {zone: library}}", "fail"),
    ],
)
def test_only_a_look_into_an_unlisted_library_is_unsupported(expected, verdict):
    assert Puppet(shown=without_libraries).play(steps(f"{{expect: {{{expected}}}}}")).verdict == verdict


@pytest.mark.parametrize(("source", "verdict"), [("c1", "pass"), (None, "unsupported"), ("c2", "fail")])
@pytest.mark.parametrize(
    "expected", ["count: [{copy: Shock, is: 1}]", "game: {stack: [{copy: Shock}, Shock]}"]
)
def test_a_copy_without_a_source_is_unknown(expected, source, verdict):
    objects = {"c1": {"zone": "stack"}, "x": {"kind": "copy", "source": source}}
    engine = Puppet(move(stack=("x", "c1"), objects=objects))
    assert engine.play(steps("{cast: Shock, by: Alex}", f"{{expect: {{{expected}}}}}")).verdict == verdict


@pytest.mark.parametrize(("source", "verdict"), [("c3", "pass"), (None, "unsupported"), ("c2", "fail")])
def test_an_option_without_a_source_is_unknown(source, verdict):
    options = (p.Option(id="a", source=source, text="one"), p.Option(id="b", source="c4", text="two"))
    engine = Puppet(move(stack=("c1",), ask={"kind": "first", "options": options}))
    assert engine.play(cast("{by: Alex, first: Runeclaw Bear}")).verdict == verdict


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        ("mana_value: 2", 2, 3),
        ("blocked: true", True, False),
        ("attacks: Bianca", "p2", None),
        ("blocks: [Serra Angel]", ("c4",), ()),
        ("targets: [Bianca, Serra Angel]", ("c4", "p2"), ("p2", "p2")),
        ("modes: [1, 3]", (3, 1), (1,)),
        ("x: 0", 0, None),
        ("abilities: [draw a card]", ("{T}: Draw a card.", "Other."), ("Other.",)),
        ("abilities: []", (), ("Other.",)),
        ("defense: 3", 3, None),
    ],
)
def test_a_field_is_right_wrong_or_unknown(expected, right, wrong):
    field = expected.partition(":")[0]
    text = steps("{cast: Shock, by: Alex}", f"{{expect: {{cards: {{Runeclaw Bear: {{{expected}}}}}}}}}")
    engines = [Puppet(move(stack=("c1",), objects={"c3": {field: value}})) for value in (right, wrong)]
    assert [each.play(text).verdict for each in (*engines, Puppet(ON_THE_STACK))] == [
        "pass",
        "fail",
        "unsupported",
    ]
