"""Cases that fit the schema but could not be played, or could not fail."""

import pytest

from mtgconform._cases.suite import parse_case
from mtgconform._input import InvalidInput
from support.typed_cases import BOLT, only_problem, retyped

EXPECT = "      cards:\n        Runeclaw Bear: {zone: graveyard}\n"
FOUR = retyped("steps:", "  - name: Cy\n  - name: Di\nsteps:")
SIX = retyped("steps:", "  - name: Ed\n  - name: Flo\nsteps:", FOUR)


def game(keys: str, text: str = BOLT) -> str:
    return retyped("players:", f"game: {{{keys}}}\nplayers:", text)


def step(text: str) -> str:
    return retyped("resolve: all", text)


def choice(text: str) -> str:
    return step(f"{{resolve: all, choices: [{{by: Alex, {text}}}]}}")


def permanent(text: str) -> str:
    return retyped("2 Mountain", f"2 Mountain, {text}")


def expecting(text: str) -> str:
    return retyped(EXPECT, f"      {text}\n")


MISTAKES = {
    "Mountain, owner: Alex, nth: 2} (battlefield)": step("{tap_for_mana: Mountain, by: Alex}"),
    "Alex's Runeclaw Bear (battlefield), Bianca's": retyped(
        "targets: [Runeclaw Bear]", "targets: [Bianca]", permanent("Runeclaw Bear")
    ),
    "more than the 2 listed": choice("pick: [3 Mountain]"),
    "takes one card": step("{play: 2 Mountain, by: Alex}"),
    "only 2 of `Mountain` fit": choice("pick: [{card: Mountain, nth: 3}]"),
    "Bianca owns no `Mountain`": choice("pick: [{card: Mountain, owner: Bianca}]"),
    "default library's Plains": choice("pick: [Plains]"),
    "`Bianca` is a player": step("{cast: Bianca, by: Alex}"),
    "already a player or label": permanent("{card: Island, as: alex}"),
    "also a card in this case": permanent("{card: Island, as: mountain}"),
    "`Next` can't be used as a name": retyped("Bianca", "Next"),
    "a label names one card": permanent("{card: 2 Island, as: isle}"),
    "at least 1": permanent("0 Island"),
    "not a permanent": permanent("Fog"),
    "another listed card": permanent("{card: Pacifism, attached_to: Pacifism}"),
    "Lightning Bolt is in the hand": permanent("{card: Pacifism, attached_to: Lightning Bolt}"),
    "no kind of counter": permanent("{card: Island, counters: {+1+1: 1}}"),
    "for cards on the battlefield": retyped("[Lightning Bolt]", "[{card: Lightning Bolt, tapped: true}]"),
    "its owner's hand": retyped("[Lightning Bolt]", "[{card: Lightning Bolt, owner: Bianca}]"),
    "needs `step: pregame`": game("shuffle: false"),
    "`life` can't be given": game("step: pregame"),
    "needs `decks: limited`": retyped("life: 20", "pool: [Fog]"),
    "needs `decks` under `game`": expecting("players: {Alex: {deck_legal: true}}"),
    "needs two or more `teams`": game("variant: emperor"),
    "free-for-all has no teams": game("teams: [[Alex], [Bianca]]"),
    "no team has Di": game("variant: team-vs-team, teams: [[Alex, Bianca], [Cy]]", FOUR),
    "on a team already": game("variant: team-vs-team, teams: [[Alex, Bianca], [Cy, Di, Alex]]", FOUR),
    "side by side in two": game("variant: two-headed-giant, teams: [[Alex, Cy], [Bianca, Di]]", FOUR),
    "side by side in emperor": game("variant: emperor, teams: [[Alex, Cy, Bianca], [Di, Ed, Flo]]", SIX),
    "between generals": game("variant: emperor, teams: [[Alex, Bianca], [Cy, Di]]", FOUR),
    "shares its life": game(
        "variant: two-headed-giant, teams: [[Di, Alex], [Bianca, Cy]]", retyped("Di", "Di\n    life: 3", FOUR)
    ),
    "one amount for each": retyped("by: Alex", "by: Alex\n    divide: [1, 2]"),
    "did you mean `flashback`": retyped("by: Alex", "by: Alex\n    using: flashbak"),
    "can't be `if_asked`": choice("accept: true, refused: true, if_asked: true"),
    "beside `refused: true`": choice("accept: true, no_control: There is none"),
    "takes a reason": BOLT + "contested: false\n",
    "did you mean `pyroclasm-in-range-only`": BOLT + "examples: [pyroclasm-in-range]\n",
    "duplicate branch name": BOLT + "branches: [{name: a, steps: []}, {name: a, steps: []}]\n",
    "the case checks nothing": retyped(f"  - expect:\n{EXPECT}", ""),
    "the branch `b` checks nothing": retyped(f"  - expect:\n{EXPECT}", "")
    + "branches: [{name: a, steps: [{pass: Alex, refused: true}]}, {name: b, steps: []}]",
    "checks nothing for certain": retyped(
        f"  - expect:\n{EXPECT}", "", choice("accept: true, if_asked: true, expect: {game: {over: false}}")
    ),
    "`expect` is empty": expecting("{}"),
    "`cards` is empty": expecting("cards: {}"),
    "`Alex` is empty": expecting("players: {Alex: {}}"),
    "`counters` is empty": expecting("cards: {Runeclaw Bear: {counters: {}}}"),
    "gone has no `tapped`": expecting("cards: {Runeclaw Bear: {zone: gone, tapped: true}}"),
    "did you mean `Runeclaw Bear`": expecting("count: [{name: Runeclaw Baer, is: 0}]"),
    "did you mean `Creature`": expecting("count: [{types: [Creatures], is: 0}]"),
    "nothing could fit": expecting("count: [{ability: Runeclaw Bear, zone: hand, is: 0}]"),
}


@pytest.mark.parametrize("words", MISTAKES)
def test_a_mistake_is_named(words):
    assert words in only_problem(MISTAKES[words]).message


def test_mistakes_in_several_steps_are_reported_together():
    with pytest.raises(InvalidInput) as raised:
        parse_case(retyped("Runeclaw Bear: {", "Bear: {", retyped("by: Alex", "by: Al")))
    assert [problem.line for problem in raised.value.problems] == [15, 20]


def test_an_emperors_team_may_wrap_round_the_table():
    case = parse_case(game("variant: emperor, teams: [[Flo, Alex, Bianca], [Cy, Di, Ed]]", SIX))
    assert case.games[0].position.teams == (("p6", "p1", "p2"), ("p3", "p4", "p5"))


def test_a_face_down_instant_may_be_on_the_battlefield():
    case = parse_case(permanent("{card: Fog, face_down: true}"))
    (fog,) = (card for card in case.games[0].position.cards if card.name == "Fog")
    assert (fog.zone, fog.face_down) == ("battlefield", True)


def test_a_card_type_is_no_misspelling_of_a_word_on_a_card():
    text = expecting("count: [{types: [Creature], is: 2}]").replace("[Runeclaw Bear]", "[]")
    (game,) = parse_case(text.replace("Lightning Bolt", "Raise the Alarm")).games  # it says "Create"
    assert game.steps[-1].counts[0].fields.types == ("Creature",)
