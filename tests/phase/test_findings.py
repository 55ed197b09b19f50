"""The suite finds phase's known faults, and the command says how to get phase."""

import pytest

from support.optional import needs_phase
from support.running import mtgconform

# What the case that finds each fault must say of it.
FAULTS = {
    "astral-slide-delayed-trigger/bianca-leaves": "got 1 (the ability of Astral Slide)",
    "turn-goes-on-without-its-player/end-step": "nobody got priority in this turn's end step",
    "turn-goes-on-without-its-player/next-turn": "damage of Serra Angel: expected 0, got 2",
    "next-player-gets-the-active-players-priority": "Alex has left the game, and still is given priority",
    "shield-spares-no-bystander": "zone of Grizzly Bears: expected graveyard, got battlefield",
}
RIGHT = [
    "losing-on-life-is-leaving",
    "one-mulligan",
    "loser-chooses-who-starts/plays-second",
    "thievery-takes-from-every-opponent",  # phase has a slot for each opponent too
    "champion-returns-its-own-card",  # it asks for one of two effects
    "team-loses-with-fifteen-poison",  # a team's poison is the sum of its seats'
    "learn-fetches-a-lesson-or-rummages/lesson",  # it offers Lessons only once discarding is declined
    "time-travel-adds-or-removes/removing",  # it asks who loses a counter, and then who gains one
    "illegal-target-may-be-kept",  # it does not list the target that may be kept
]
HALF_SHOWN = "split-cost-keeps-its-symbols"
RANGE = "pyroclasm-range-1"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    cases = {game.partition("/")[0] for game in (*FAULTS, *RIGHT, HALF_SHOWN, RANGE)}
    return mtgconform(tmp_path_factory.mktemp("phase"), "run", *sorted(cases), "--engine", "phase")


@needs_phase
@pytest.mark.parametrize("game", FAULTS)
def test_a_known_fault_is_found_for_its_own_reason(run, game):
    assert run.verdicts[game] == "fail"
    assert FAULTS[game] in run.result(game)["message"]


@needs_phase
@pytest.mark.parametrize("game", RIGHT)
def test_what_phase_gets_right_passes(run, game):
    assert run.verdicts[game] == "pass"


@needs_phase
def test_the_colours_of_one_half_are_not_held_against_a_split_card(run):
    assert run.verdicts[HALF_SHOWN] == "unsupported"


@needs_phase
def test_range_of_influence_is_unsupported(run):
    result = next(result for result in run.json["results"] if result["case"].startswith(RANGE))
    assert (result["verdict"], result["message"]) == (
        "unsupported",
        "phase has no limited range of influence",
    )


def test_without_phase_the_command_says_how_to_get_it(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['phase'] = None\n")
    run = mtgconform(tmp_path, "run", RANGE, "--engine", "phase", PYTHONPATH=str(tmp_path))
    assert run.status == 3
    assert "phase-python is not installed" in run.err
    assert 'pip install "phase-python==0.103.0"' in run.err
    assert "Traceback" not in run.err
