"""The faults that are generated from the engine's marks, and those that are written by hand."""

import gc
import random
import subprocess
import sys
from functools import cache

import pytest

from mtg_reference.adapter import ReferenceAdapter
from mtg_reference.faults import catalogue, source
from mtg_reference.faults.compiling import running
from mtg_reference.faults.equivalent import EQUIVALENT
from mtg_reference.faults.overriding import OVERRIDES
from mtg_reference.faults.tampering import _time_limit
from mtgconform import protocol as p
from mtgconform._cards import Cards
from mtgconform._cases.suite import Suite
from mtgconform._explore.props import bundled_props
from mtgconform._play.conversation import Onlooker
from mtgconform._rules import Catalogues
from support.meddling import Engine

#: Each fault, and a bundled case that fails on it.
CAUGHT = {
    "leaving-abandons-the-payment-question": "game-waits-for-departed-players-decision",
    "extra-turns-skip-goes-to-the-first": "skip-applied-to-wrong-extra-turn",
    "transforming-resets-the-loyalty-limit": "loyalty-limit-reset-by-transforming",
    "loyalty-cost-is-not-replaced": "loyalty-cost-bypasses-counter-replacements",
    "costs-are-checked-before-mana-abilities": "life-payment-capped-before-mana-abilities",
    "exile-ends-the-pregame": "pregame-window-guessed-from-zone-contents",
    "last-mulligan-keeps-seven": "last-mulligan-leaves-a-full-hand",
    "object-remembers-its-last-zone": "counters-do-not-follow-a-zone-change",
    "state-is-checked-during-resolution": "zero-toughness-during-resolution-is-survived",
    "untapping-ends-an-attack": "untapped-attacker-still-deals-damage",
    "shroud-stops-untargeted-effects": "untargeted-effect-reaches-shroud",
    "putting-a-land-is-playing-it": "putting-a-land-uses-up-the-land-play",
    "equal-abilities-merge": "bushido-twice",
    "opponent-has-priority-in-blockers": "attacker-has-priority-after-blocks",
    "keywords.evergreen:ignores-menace": "must-block-yields-to-menace",
}


@cache
def case_called(id):
    suite = Suite()
    return suite.load(next(path for path in suite.files if path.stem == id))


def verdicts(id, **options):
    engine, case = Engine(), case_called(id)
    assert isinstance(engine(p.Hello(protocol=p.VERSION, options=options)), p.Welcome)
    return {engine.play(case, game).verdict for game in case.games}


@pytest.mark.parametrize(("fault", "case"), CAUGHT.items())
def test_a_case_fails_on_the_fault_and_passes_again_without_it(fault, case):
    assert "fail" in verdicts(case, fault=fault)
    assert verdicts(case) == {"pass"}


def test_every_function_that_a_fault_replaces_has_a_case_here():
    catalogue.every_fault()
    assert {one.function for one in OVERRIDES} == {one.function for one in OVERRIDES if one.id in CAUGHT}


def test_every_mark_is_a_rule_of_the_edition():
    description = ReferenceAdapter().describe(p.Describe())
    numbers = {number for fault in description.faults for number in fault.rules[description.edition]}
    assert (numbers | set(description.rules)) - Catalogues.bundled()[description.edition].numbers == set()


def test_every_marked_function_is_found_by_its_name():
    functions = [one for name in source.module_names() for one in source.module(name).functions]
    lost = [
        one.name for one in functions if running(one).__code__.co_firstlineno not in source.lines_of(one.tree)
    ]
    assert (bool(functions), lost) == (True, [])


def test_every_mutant_that_is_listed_as_equivalent_still_exists():
    assert [id for id in EQUIVALENT if id not in catalogue.generated_in(id.partition(":")[0])] == []


def test_a_fault_that_a_game_does_not_reach_leaves_it_alone():
    engine, case = Engine(), case_called("must-block-yields-to-menace")
    reached = set()
    for game in case.games:
        engine.play(case, game, Onlooker())
        reached.update(engine(p.Describe(reached=True)).reached)
    near = [id for id in catalogue.every_fault() if id.startswith("procedures.") and id not in reached]
    assert [id for id in random.Random(1).sample(near, 60) if verdicts(case.id, fault=id) != {"pass"}] == []


def test_a_mutant_that_loops_for_ever_is_stopped():
    with pytest.raises(TimeoutError):
        verdicts("one-land-a-turn", fault="procedures.turns:play_steps:never-turn-steps_left")


def test_collecting_garbage_does_not_count_against_a_mutants_time():
    with _time_limit(5):
        before = gc.get_stats()
        lists = [[] for _ in range(2 * gc.get_threshold()[0])]
        assert (gc.get_stats(), bool(lists)) == (before, True)
    assert gc.isenabled()


def test_one_adapters_fault_is_not_in_the_games_that_another_devises():
    def devised():
        return ReferenceAdapter().devise(
            Cards.bundled().facts("Shock", "2026-04"), bundled_props(), "2026-04", 0
        )

    right = devised()
    assert "fail" in verdicts("attacker-has-priority-after-blocks", fault="opponent-has-priority-in-blockers")
    assert devised() == right
    assert ReferenceAdapter._in_force == (None, False)


def test_a_plain_game_loads_nothing_of_the_faults():
    game = (
        "import sys; from support.meddling import started; started('[{name: Alex}, {name: Bianca}]'); "
        "assert not [name for name in sys.modules if 'mtg_reference.faults' in name]"
    )
    subprocess.run([sys.executable, "-c", f"import sys; sys.path[:] = {sys.path!r}; {game}"], check=True)
