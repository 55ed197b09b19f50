"""A wrong engine must never pass."""

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from mtgconform import protocol as p
from mtgconform._cases import steps as s
from mtgconform._play.driving import decisions
from support.meddling import (
    Engine,
    bundled_cases,
    bundled_games,
    some_games,
    verdicts,
    with_objects,
    with_players,
)

TABLE = """
players:
  - name: Alex
    hand: [Lightning Bolt, Forest, Island]
    battlefield: [Mountain, Mindslaver, 4 Swamp, Hill Giant]
  - {name: Bianca, battlefield: [Runeclaw Bear]}
  - name: Carissa
"""
UNCHANGED = "  - expect: {players: {Alex: {life: 20}}}\n"


def steps(*lines, table=TABLE):
    return table + "steps:\n" + "".join(f"  - {line}\n" for line in lines) + UNCHANGED


def makes_a_move(game):
    return any(
        isinstance(step, s.Resolve) or (isinstance(step, s.Act) and not step.refused) for step in game.steps
    )


class RefusesEverything(Engine):
    def send(self, request):
        return p.Refused(scope="action") if isinstance(request, p.Act | p.Answer) else super().send(request)


class DoesNothing(Engine):
    def send(self, request):
        return self.now() if isinstance(request, p.Act | p.Answer) else super().send(request)


class AsksForEver(DoesNothing):
    asking = False

    def send(self, request):
        if not isinstance(request, p.Observe):
            self.asking = not isinstance(request, p.Start)
        return super().send(request)

    def pending(self, now):
        if not self.asking:
            return now
        asked = {"players": now.players, "deciders": now.deciders, "options": (p.Option(id="p1"),)}
        return p.Question(turn=now.turn, active=now.active, step=now.step, kind="pick", **asked)


@pytest.mark.parametrize("engine", [RefusesEverything, DoesNothing, AsksForEver])
def test_an_engine_that_does_not_play_fails_every_game_with_a_move_in_it(engine, monkeypatch):
    monkeypatch.setattr(decisions, "MOST_MOVES", 5)
    assert set(verdicts(engine(), some_games(300, makes_a_move))) == {"fail"}


def test_endless_questions_are_cut_off_by_count():
    outcome = AsksForEver().play(steps("advance: end"))
    assert (outcome.verdict, "goes on for ever" in outcome.message) == ("fail", True)


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ("{cast: Lightning Bolt, by: Alex, targets: [Bianca]}", "the spell is not on the stack"),
        ("{activate: Mindslaver, by: Alex, targets: [Bianca]}", "the ability is not on the stack"),
        ("{play: Forest, by: Alex}", "the land has not moved"),
        ("{tap_for_mana: Mountain, by: Alex}", "nothing has changed"),
        ("concede: Bianca", "Bianca's status is `playing`"),
        ("pass: Alex", "Alex has priority still"),
        ("advance: end", "does not move on"),
    ],
)
def test_accepting_an_action_is_not_enough(step, complaint):
    assert Engine().play(steps(step)).verdict == "pass"
    outcome = DoesNothing().play(steps(step))
    assert (outcome.verdict, outcome.step.number) == ("fail", 1)
    assert complaint in outcome.message


SCEPTER = """
players: [{name: Alex, hand: [Isochron Scepter, Raise the Alarm], battlefield: [4 Island]}, {name: Bianca}]
steps:
  - {cast: Isochron Scepter, by: Alex}
  - resolve: all
    choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Raise the Alarm], if_asked: true}]
  - {activate: Isochron Scepter, by: Alex}
  - resolve: all
    choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, cast: Raise the Alarm}]
  - expect: {count: [{token: Soldier, is: 2}], cards: {Raise the Alarm: {zone: exile}}}
"""


@pytest.mark.parametrize(
    ("told", "message"),
    [
        ({}, ""),
        ({"source": "c1"}, "the spell is not on the stack"),  # a copy of another card
        ({"kind": "ability"}, "the spell is not on the stack"),  # only something that the card triggered
    ],
)
def test_a_copy_of_the_card_that_is_cast_stands_for_it_and_nothing_else_does(told, message):
    class Tells(Engine):
        def state(self, state):
            objects = (replace(one, **told) if one.kind == "copy" else one for one in state.objects)
            return replace(state, objects=tuple(objects))

    outcome = Tells().play(SCEPTER)
    assert outcome.verdict == ("fail" if message else "pass"), outcome.message
    assert message in outcome.message


def test_an_attack_that_is_dropped_silently_fails():
    class Drops(Engine):
        def send(self, request):
            if isinstance(request, p.Answer):
                request = replace(request, choice=p.Declare(pairs=()))
            return super().send(request)

    assert (
        "Hill Giant is not attacking"
        in Drops().play(steps("{attack: {Hill Giant: Bianca}, by: Alex}")).message
    )


def has_range(game):
    return game.position.variant == "emperor" or any(player.range for player in game.position.players)


@pytest.mark.parametrize("reported", [UNSET, None])
def test_an_engine_that_ignores_range_passes_no_range_case(reported):
    class NoRange(Engine):
        def state(self, state):
            return with_players(state, range=reported)

    found = set(verdicts(NoRange(), bundled_games(has_range)))
    assert found == ({"unsupported"} if reported is UNSET else {"error", "fail"})


@pytest.mark.parametrize(
    ("meddle", "verdict", "complaint"),
    [
        (lambda state: with_objects(state, tapped=False), "error", "tapped of Mountain: expected true"),
        (lambda state: with_objects(state, tapped=UNSET), "unsupported", "tapped of Mountain"),
        (lambda state: with_objects(state, counters={}), "error", "counters of Hill Giant"),
        (lambda state: with_objects(state, controller="p1"), "error", "controller of Hill Giant"),
        (lambda state: with_players(state, life=20), "error", "Alex's life: expected 7, got 20"),
        (lambda state: replace(state, teams=()), "error", "the teams"),
        (lambda state: replace(state, teams=UNSET), "unsupported", "the teams"),
        (lambda state: replace(state, variant="free-for-all"), "error", "the variant"),
        (lambda state: replace(state, players=state.players[::-1]), "error", "the turn order"),
        (lambda state: replace(state, players=state.players[1:]), "error", "exactly the game's players"),
        (lambda state: replace(state, objects=state.objects[::-1]), "error", "Alex's library"),
        (lambda state: replace(state, objects=state.objects[1:]), "error", "got gone"),
        (lambda state: replace(state, objects=state.objects * 2), "error", "one id twice"),
        (lambda state: replace(state, pending=replace(state.pending, step="end")), "error", "last said"),
    ],
)
def test_the_position_is_read_back(meddle, verdict, complaint):
    case = """
game: {variant: team-vs-team, teams: [[Alex, Bianca], [Carissa, Dana]]}
players:
  - {name: Alex, life: 7, battlefield: [{card: Mountain, tapped: true}], library: [Forest, Island]}
  - {name: Bianca, battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}]}
  - name: Carissa
  - name: Dana
steps: [expect: {game: {over: false}}]
"""
    engine = Engine()
    assert engine.play(case).verdict == "pass"
    engine.state = meddle
    outcome = engine.play(case)
    assert (outcome.verdict, outcome.step) == (verdict, None)
    assert complaint in outcome.message


SECOND_LAND = ("{play: Forest, by: Alex}", "{play: Island, by: Alex, refused: true}")


def test_a_refusal_must_leave_the_game_alone():
    class HalfPays(Engine):
        def send(self, request):
            reply = super().send(request)
            if isinstance(reply, p.Refused):
                super().send(replace(request, action=p.TapForMana(source=self.mountain)))
            if isinstance(request, p.Start):
                self.mountain = next(card.id for card in request.position.cards if card.name == "Mountain")
            return reply

    outcome = HalfPays().play(steps(*SECOND_LAND))
    assert outcome.verdict == "fail"
    assert {wrong.subject for wrong in outcome.mismatches} == {"Alex's mana", "tapped of Mountain"}


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        (p.Failure(reason="it fell over"), "error"),
        (p.Unsupported(reason="no second lands"), "unsupported"),
        (p.Description(edition="2026-04"), "error"),
        (None, "fail"),
    ],
)
def test_only_a_refusal_is_a_refusal(reply, verdict):
    class Other(Engine):
        def send(self, request):
            real = super().send(request)
            return (reply or self.now()) if isinstance(real, p.Refused) else real

    assert Other().play(steps(*SECOND_LAND)).verdict == verdict


class KeepsTheDeparted(Engine):
    """Offers Bianca priority in the end step, although she has left."""

    def pending(self, now):
        self.haunted = isinstance(now, p.Priority) and now.step == "end" and now.players == ("p3",)
        return replace(now, players=("p2",), deciders=("p2",)) if self.haunted else now

    def send(self, request):
        if isinstance(request, p.Act) and self.haunted:
            request = replace(request, by="p3", decided_by="p3")
        return super().send(request)


@pytest.mark.parametrize(
    "leaving",
    [["concede: Bianca"], ["{cast: Lightning Bolt, by: Alex, targets: [Bianca]}"]],
    ids=["concedes", "loses"],
)
def test_a_player_who_has_left_gets_no_priority(leaving):
    table = TABLE.replace("name: Bianca,", "name: Bianca, life: 3,")
    later = ["advance: {turn: next, step: upkeep}", "expect: {players: {Bianca: {status: lost}}}"]
    case = steps(*leaving, *later, table=table)
    assert Engine().play(case).verdict == "pass"
    assert KeepsTheDeparted().play(case).message == "Bianca has left the game, and still is given priority"


@pytest.mark.parametrize("kind", [p.Priority, p.Question])
def test_the_wrong_decider_fails(kind):
    class OwnDecisions(Engine):
        def pending(self, now):
            return replace(now, deciders=now.players) if isinstance(now, kind) else now

        def send(self, request):
            if isinstance(request, p.Act | p.Answer):
                request = replace(request, decided_by=self.now().deciders[0])
            return super().send(request)

    outcome = OwnDecisions().play(bundled_cases()["mindslaver-decides-for-the-player"])
    assert outcome.message == "who decides for Bianca: expected Alex, got Bianca"


def test_an_engine_that_will_not_take_what_it_offered_fails():
    class Reneges(Engine):
        def send(self, request):
            return p.Refused(scope="answer") if isinstance(request, p.Answer) else super().send(request)

    assert "refused to declare none" in Reneges().play(steps("advance: end")).message


def test_passing_may_not_resolve_anything_on_the_way_to_priority():
    bolt = "{cast: Lightning Bolt, by: Alex, targets: [Bianca]}"
    outcome = Engine().play(steps(bolt, "pass: Alex", "{tap_for_mana: 1 Swamp, by: Alex}"))
    assert outcome.message == "Alex did not get priority before Lightning Bolt resolved"


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ("resolve: top", "nothing on the stack"),
        ("advance: blockers", "nobody got priority in this turn's declare blockers step"),
        ("advance: main-1", "nobody got priority"),
        (
            "advance: {turn: Bianca, step: combat-damage}",
            "nobody got priority in Bianca's combat damage step",
        ),
        ("pass: Bianca", "Bianca can't pass: Alex has priority"),
        ("{block: {Runeclaw Bear: Hill Giant}, by: Bianca}", "Bianca was never asked to declare blockers"),
        (
            "{advance: end, choices: [{by: Alex, accept: true}]}",
            'never asked the question for "Alex says yes"',
        ),
    ],
)
def test_a_game_that_goes_otherwise_than_the_script_fails(step, complaint):
    outcome = Engine().play(steps(step))
    assert (outcome.verdict, outcome.step.number) == ("fail", 1)
    assert complaint in outcome.message
