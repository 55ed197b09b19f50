"""A right engine must never fail, however it differs from the reference engine."""

import random

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from mtgconform import protocol as p
from mtgconform._cases import steps as s
from mtgconform._play.driving.forced import first_answer, is_forced
from support.meddling import Engine, bundled_games, choices, verdicts, with_objects


def has_choices(game):
    return any(choices(game))


def has_refusals(game):
    return any(each.refused for each in (*choices(game), *game.steps) if isinstance(each, s.Act | s.Choice))


class SkipsForcedQuestions(Engine):
    def send(self, request):
        reply = super().send(request)
        while isinstance(reply, p.Question) and (
            is_forced(reply) or (reply.kind in ("attackers", "blockers") and not reply.options)
        ):
            answer = p.Answer(by=reply.players[0], decided_by=reply.deciders[0], choice=first_answer(reply))
            reply = super().send(answer)
        return reply


class ListsInAnyOrder(Engine):
    """And spells its state differently each time."""

    random = random.Random(1)

    def pending(self, now):
        return replace(now, options=now.options[::-1]) if isinstance(now, p.Question) else now

    def state(self, state):
        loose = [
            replace(thing, types=thing.types[::-1], counters={"unheard-of": 0} | thing.counters)
            if self.random.random() < 0.5
            else thing
            for thing in state.objects
            if thing.zone != "library" and thing.kind == "card"
        ]
        self.random.shuffle(loose)
        kept = [thing for thing in state.objects if thing.zone == "library" or thing.kind != "card"]
        return replace(state, objects=(*kept, *loose))


class UndoesTheWholeAction(Engine):
    """A refused answer takes the game back to before the latest action."""

    def send(self, request):
        reply = super().send(request)
        if isinstance(request, p.Start):
            self.history = [request]
        elif isinstance(reply, p.Pending):
            self.history.append(request)
        elif isinstance(reply, p.Refused) and isinstance(request, p.Answer):
            acts = [place for place, each in enumerate(self.history) if isinstance(each, p.Act)]
            if acts:
                del self.history[acts[-1] :]
                for each in self.history:
                    super().send(each)
                return p.Refused(scope="action")
        return reply


class RenamesEffects(Engine):
    """Ids of effects and triggers need only be unique in their question."""

    def pending(self, now):
        if not (isinstance(now, p.Question) and (now.kind in ("first", "pile") or now.purpose == "triggers")):
            return now
        return replace(now, options=tuple(replace(option, id=f"~{option.id}") for option in now.options))

    def send(self, request):
        if isinstance(request, p.Answer) and isinstance(request.choice, p.Pick):
            ids = tuple(id.removeprefix("~") for id in request.choice.ids)
            request = replace(request, choice=p.Pick(ids=ids))
        return super().send(request)


class TeammatesInTurn(Engine):
    """Gives each head of a team priority separately."""

    place = 0

    def pending(self, now):
        if not isinstance(now, p.Priority):
            return now
        return replace(now, players=(now.players[self.place],), deciders=(now.deciders[self.place],))

    def send(self, request):
        if isinstance(request, p.Observe):
            return super().send(request)
        if isinstance(request, p.Act) and not isinstance(request.action, p.Concede):
            now = self.now()
            if isinstance(now, p.Priority) and request.by != now.players[self.place]:
                return p.Refused(scope="action", reason="it is their teammate's priority")
            if isinstance(request.action, p.Pass) and self.place + 1 < len(now.players):
                self.place += 1
                return now
        reply = super().send(request)
        if not isinstance(reply, p.Refused):
            self.place = 0
        return reply


@pytest.mark.parametrize(
    ("engine", "wanted"),
    [
        (SkipsForcedQuestions, lambda game: has_choices(game) or has_refusals(game)),
        (ListsInAnyOrder, lambda game: has_choices(game) or has_refusals(game)),
        (UndoesTheWholeAction, has_refusals),
        (RenamesEffects, has_choices),
        (TeammatesInTurn, lambda game: game.position.variant == "two-headed-giant"),
    ],
    ids=["forced", "order", "undo", "ids", "teams"],
)
def test_the_bundled_games_pass(engine, wanted):
    found = verdicts(engine(), bundled_games(wanted))
    assert found.pop("pass")
    assert found == {}


SEARCHES = """
players:
  - {name: Alex, battlefield: [Field of Ruin, 2 Plains], library: [Forest, Island]}
  - {name: Bianca, battlefield: [Savannah], library: [Swamp, Mountain]}
steps:
  - {activate: Field of Ruin, by: Alex, targets: [Savannah]}
  - resolve: all
    choices:
      - {by: Bianca, pick: [Mountain]}
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Island]}
  - expect: {players: {Alex: {library: [Forest]}, Bianca: {library: [Swamp]}}}
"""


def test_choices_go_by_kind_and_player_and_not_by_their_order():
    assert Engine().play(SEARCHES).message == ""


@pytest.mark.parametrize(
    ("other", "verdict"), [("Runeclaw Bear", "pass"), ("{card: Runeclaw Bear, tapped: true}", "fail")]
)
def test_only_objects_that_are_alike_in_every_field_need_no_choice(other, verdict):
    case = """
players:
  - {name: Alex, hand: [Diabolic Edict], battlefield: [2 Swamp]}
  - {name: Bianca, battlefield: [Runeclaw Bear, OTHER]}
steps:
  - {cast: Diabolic Edict, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {graveyard: [1 Runeclaw Bear]}}}
"""
    assert Engine().play(case.replace("OTHER", other)).verdict == verdict


BLOCKS = """
players:
  - {name: Alex, battlefield: [Hill Giant, Craw Wurm, Serra Angel]}
  - {name: Bianca, battlefield: [Runeclaw Bear]}
  - {name: Carissa, battlefield: [Grizzly Bears]}
  - {name: Dana, battlefield: [Assault Griffin]}
steps:
  - {attack: {Hill Giant: Bianca, Craw Wurm: Carissa, Serra Angel: Dana}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Carissa, refused: true}
  - {block: {Grizzly Bears: Craw Wurm}, by: Carissa}
  - {block: {Runeclaw Bear: Hill Giant}, by: Bianca}
  - expect: {game: {step: blockers, priority: Alex}}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 20}, Carissa: {life: 20}, Dana: {life: 16}}}
"""


def test_defenders_may_be_asked_in_another_order_than_the_case_has():
    assert Engine().play(BLOCKS).message == ""


def test_an_illegal_action_may_be_found_out_after_a_question():
    class AsksFirst(Engine):
        question = None

        def send(self, request):
            if self.question and isinstance(request, p.Answer):
                self.question = None
                return p.Refused(scope="action")
            reply = super().send(request)
            if isinstance(reply, p.Refused):
                now = self.now()
                where = {
                    field: getattr(now, field) for field in ("turn", "active", "step", "players", "deciders")
                }
                reply = self.question = p.Question(kind="accept", **where)
            return reply

    case = """
players: [{name: Alex, hand: [Lightning Bolt]}, {name: Bianca}]
steps: [{cast: Lightning Bolt, by: Alex, targets: [Bianca], refused: true}]
"""
    engine = AsksFirst()
    assert engine.play(case).verdict == "pass"
    assert any(isinstance(request, p.Answer) for request in engine.requests)


def test_a_plain_game_is_observed_once_for_its_position_and_once_for_its_check():
    case = """
players: [{name: Alex, hand: [Lightning Bolt], battlefield: [Mountain]}, {name: Bianca}]
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - expect: {game: {stack: 1}}
  - resolve: all
  - expect: {players: {Bianca: {life: 17}}}
  - expect: {cards: {Lightning Bolt: {zone: graveyard}}}
"""
    engine = Engine()
    assert engine.play(case).verdict == "pass"
    assert sum(isinstance(request, p.Observe) for request in engine.requests) == 2


def test_an_ability_on_the_stack_is_told_by_its_text_or_the_game_is_unsupported():
    class Terse(Engine):
        def state(self, state):
            return with_objects(state, abilities=UNSET)

    case = """
players:
  - {name: Alex, hand: [Mulldrifter, Stifle], battlefield: [4 Island]}
  - {name: Bianca}
steps:
  - {cast: Mulldrifter, by: Alex, using: evoke}
  - resolve: top
    choices:
      - {by: Alex, order: [{ability: Mulldrifter, text: sacrifice}, {ability: Mulldrifter, text: draw}]}
  - {cast: Stifle, by: Alex, targets: [{ability: Mulldrifter, text: sacrifice}]}
  - resolve: all
  - expect: {cards: {Mulldrifter: {zone: battlefield}}, players: {Alex: {hand: 2}}}
"""
    assert [engine.play(case).verdict for engine in (Engine(), Terse())] == ["pass", "unsupported"]
