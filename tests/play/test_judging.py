"""Every expected value counts, and one that the engine leaves out is unknown."""

from pathlib import Path

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from mtgconform._cases import steps as s
from mtgconform._cases.expectations import Expect, GameFields
from mtgconform._cases.suite import parse_case
from mtgconform._play.conversation import Onlooker
from mtgconform._play.judging.judge import Judge
from mtgconform._play.outcome import Mismatch
from mtgconform._play.stop import Stop
from support.meddling import Engine, bundled_cases, bundled_games, choices, some_games, verdicts, with_objects

PLAYER_FIELDS = ("turn", "priority", "owner", "controller", "decided_by", "monarch", "protector")
WORDS = {
    "zone": ("gone", "hand"),
    "status": ("lost", "playing"),
    "step": ("end", "draw"),
    "daytime": ("day", "night"),
}


def other_values(field, value, position):
    if field in PLAYER_FIELDS:  # whoever shares the turn would do as well
        shared = position.teams if position.variant == "two-headed-giant" else ()
        side = next((team for team in shared if value in team), (value,))
        return [player.id for player in position.players if player.id not in side]
    if field in WORDS:
        return [word for word in WORDS[field] if word != value]
    if field in ("attached_to", "attacks"):
        return ["c1" if value is None else None]
    if field == "modes":
        return [(*value, 9), value[1:]]
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 1, value - 1]
    if isinstance(value, dict):
        return [value | {kind: number + 1} for kind, number in value.items()]
    if isinstance(value, tuple):
        swapped = [(*value[:place], "p99", *value[place + 1 :]) for place in range(len(value))]
        return [(*value, "p99"), *swapped]
    return [1] if value is None else [value + "R"]


def mutants(expect, position):
    """`expect` cut down to one value, which has been changed."""

    def changed(fields):
        for field, value in fields.named():
            for other in other_values(field, value, position):
                yield type(fields)(**{field: other})

    for fields in changed(expect.game):
        assert isinstance(fields, GameFields)
        yield Expect(line=1, game=fields)
    for part in ("players", "cards"):
        for entry in getattr(expect, part):
            for fields in changed(entry.fields):
                yield Expect(line=1, **{part: (replace(entry, fields=fields),)})
    for count in expect.counts:
        for number in (count.number - 1, count.number + 1):
            yield Expect(line=1, counts=(replace(count, number=number),))


class Mutator(Onlooker):
    """At each check, has the judge look at every changed form of it. Replays would take minutes."""

    def __init__(self):
        self.caught = 0
        self.missed = []

    def stepping(self, game, number, step):
        if isinstance(step, Expect):
            self.judge(game, step)

    def answering(self, game, question, how, forced):
        if isinstance(how, s.Choice) and how.expect:
            self.judge(game, how.expect)

    def judge(self, game, expect):
        for mutant in mutants(expect, game.position):
            try:
                Judge(game).check(mutant)
                self.missed.append((game.case.id, mutant))
            except Stop as stop:
                assert stop.verdict == "fail", stop
                self.caught += 1


def fields_expected(game):
    asked = (choice.expect for choice in choices(game) if choice.expect)
    for expect in (*(step for step in game.steps if isinstance(step, Expect)), *asked):
        entries = (*expect.players, *expect.cards, *expect.counts)
        for fields in (expect.game, *(entry.fields for entry in entries)):
            yield from ((type(fields), field, type(value)) for field, value in fields.named())


def test_changing_any_expected_value_of_a_bundled_case_fails():
    """In a sample, and in a game for each field and type of value that the suite expects anywhere."""
    engine, mutator = Engine(), Mutator()
    for_each = {field: (case, game) for case, game in bundled_games() for field in fields_expected(game)}
    games = {game.id: (case, game) for case, game in (*some_games(150), *for_each.values())}
    for case, game in games.values():
        assert engine.play(case, game, mutator).message == "", game.id
    assert mutator.missed == []
    assert mutator.caught > len(games)


def test_a_changed_value_fails_the_game_at_its_step():
    engine = Engine()
    for case, game in some_games(50, lambda game: isinstance(game.steps[-1], Expect)):
        mutant = next(mutants(game.steps[-1], game.position))
        outcome = engine.play(case, replace(game, steps=(*game.steps[:-1], mutant)))
        assert (outcome.verdict, outcome.step.number) == ("fail", len(game.steps)), game.id


def test_the_pyroclasm_case_fails_without_its_range():
    text = Path(bundled_cases()["pyroclasm-range-1"].path).read_text(encoding="utf-8")
    outcome = Engine().play(parse_case(text.replace("game: {range: 1}\n", "")))
    assert outcome.verdict == "fail"
    assert [wrong for wrong in outcome.mismatches if wrong.subject.startswith("zone")] == [
        Mismatch(f"zone of {player}'s Runeclaw Bear", "battlefield", "graveyard")
        for player in ("Eli", "Fay", "Carissa")
    ]
    assert outcome.table.seats[2].zones["graveyard"] == ("Runeclaw Bear",)


SHOCK = """
players: [{name: Alex, hand: [Shock], battlefield: [Mountain]}, {name: Bianca, battlefield: [Serra Angel]}]
steps:
  - {cast: Shock, by: Alex, targets: [Serra Angel]}
  - resolve: all
  - expect: CHECK
  - expect: {players: {Bianca: {life: LIFE}}}
"""


class HidesDamage(Engine):
    def state(self, state):
        return with_objects(state, damage=UNSET)


@pytest.mark.parametrize(
    "check",
    [
        "{cards: {Serra Angel: {damage: 2}}}",
        "{cards: {Mountain: {damage: 0}}}",
        "{count: [{damage: 1, is: 0}]}",
    ],
)
def test_a_field_that_is_left_out_is_unknown_and_a_later_mismatch_outranks_it(check):
    case = SHOCK.replace("CHECK", check)
    assert Engine().play(case.replace("LIFE", "20")).verdict == "pass"
    unknown = HidesDamage().play(case.replace("LIFE", "20"))
    assert (unknown.verdict, unknown.step.number) == ("unsupported", 3)
    assert HidesDamage().play(case.replace("LIFE", "19")).message == "Bianca's life: expected 19, got 20"


@pytest.mark.parametrize(("extra", "verdict"), [("equip", "pass"), ("haste", "fail"), ("swampwalk", "fail")])
def test_only_the_keywords_that_engines_agree_on_are_compared(extra, verdict):
    engine = Engine()
    engine.state = lambda state: with_objects(state, keywords=("Vigilance", "flying", extra))
    case = SHOCK.replace("CHECK", "{cards: {Serra Angel: {keywords: [flying, vigilance]}}}")
    assert engine.play(case.replace("LIFE", "20")).verdict == verdict


def test_an_engine_with_its_own_cards_is_not_started_on_invented_or_overridden_ones():
    def altered(case):
        edition = engine.edition(case)
        return case.overridden.get(edition) or any(facts.invented for facts in case.facts[edition])

    engine = Engine()
    engine.welcome = replace(engine.welcome, own_cards=True)
    games = [(case, game) for case, game in bundled_games() if altered(case)]
    assert set(verdicts(engine, games)) == {"unsupported"}
    assert engine.requests == []
    assert engine.play(bundled_cases()["pyroclasm-range-1"]).verdict == "pass"
