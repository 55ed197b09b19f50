"""A broken engine costs only its own game, and never earns a pass by being broken."""

from functools import cache

import pytest

from mtgconform._engines.session import MOST_RESTARTS
from mtgconform._run.selection import stable_hash
from support.running import BROKEN_ADAPTER, BROKEN_COMMAND, mtgconform, write_case

ENGINES = {"adapter": BROKEN_ADAPTER, "command": BROKEN_COMMAND}


def run_broken(folder, how, does, *arguments):
    for case in ("one", "two", "three"):
        write_case(folder / "suite", case)
    return mtgconform(folder, "run", "suite", *ENGINES[how], "--engine-option", f"does={does}", *arguments)


MISDEEDS = [
    ("adapter", "crash", "error", "exited with status 9"),
    ("command", "crash", "error", "exited with status 9"),
    ("adapter", "segfault", "error", "killed by SIGSEGV"),
    ("adapter", "raise", "error", "KeyError: 'c99'"),
    ("adapter", "call-exit", "error", "SystemExit"),
    ("command", "fail-and-exit", "error", "out of memory"),
    ("command", "hang", "error", "took more than 3 s"),
    ("adapter", "hang-in-native-code", "error", "took more than 3 s"),
    ("adapter", "print-noise", "pass", ""),
    ("command", "print-noise", "pass", ""),
    ("command", "print-for-ever", "error", "keeps printing"),
    ("adapter", "flood-stderr", "pass", ""),
    ("command", "flood-stderr", "pass", ""),
    ("adapter", "flood-stderr-for-ever", "error", "took more than 3 s"),
    ("command", "send-endless-line", "error", "a line of over 16 MB"),
    ("command", "echo-wrong-seq", "error", "`seq`"),
    ("command", "reply-twice", "error", "`seq`"),
    ("command", "cut-reply-short", "error", "not valid JSON"),
    ("adapter", "reply-outside-schema", "error", "teatime"),
    ("command", "reply-outside-schema", "error", "teatime"),
    ("adapter", "reply-with-wrong-type", "error", "replied to `act` with `state`"),
    ("adapter", "set-up-wrongly", "error", "life"),
    ("adapter", "ask-for-ever", "fail", ""),
    ("adapter", "refuse-everything", "fail", "refused"),
    ("adapter", "accept-everything", "fail", ""),
    ("adapter", "support-nothing", "unsupported", "nothing at all"),
]
# In the order of play: each misdeed's game, and then an innocent one.
IDS = iter(sorted((f"case-{number}" for number in range(2 * len(MISDEEDS))), key=stable_hash))
GAMES = {(how, does): (next(IDS), next(IDS)) for how, does, *_ in MISDEEDS}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    @cache
    def run(how):
        folder = tmp_path_factory.mktemp(how)
        for (kind, does), (victim, innocent) in GAMES.items():
            if kind == how:
                write_case(folder, victim, player=f"Victim {does}")
                write_case(folder, innocent)
        return mtgconform(folder, "run", ".", *ENGINES[how], "--timeout", "3", "--details")

    return run


@pytest.mark.parametrize(("how", "does", "verdict", "message"), MISDEEDS)
def test_it_costs_only_its_own_game(runs, how, does, verdict, message):
    run, (victim, innocent) = runs(how), GAMES[how, does]
    assert (run.verdicts[victim], run.verdicts[innocent]) == (verdict, "pass")
    assert message in run.result(victim)["message"]


@pytest.mark.parametrize("how", ENGINES)
def test_only_an_error_shows_what_the_engine_printed_and_only_its_tail(runs, how):
    run = runs(how)
    assert (run.status, run.err) == (1, "")
    assert "about to fall over" in run.out
    assert "DEBUG" not in run.out
    assert len(run.out) < 30_000


def test_in_a_long_run_of_quick_games_the_blame_falls_on_the_right_ones(tmp_path):
    ids = sorted((f"case-{number}" for number in range(300)), key=stable_hash)
    misdeeds = {ids[100]: "crash", ids[101]: "raise", ids[190]: "segfault", ids[280]: "hang"}
    for case in ids:
        write_case(tmp_path, case, player=f"Victim {misdeeds[case]}" if case in misdeeds else "Alex")
    run = mtgconform(tmp_path, "run", ".", *BROKEN_ADAPTER, "--timeout", "2")
    assert run.verdicts == {case: "error" if case in misdeeds else "pass" for case in ids}


def test_an_engine_that_runs_only_once_at_a_time_loses_no_game_to_jobs(tmp_path):
    run = run_broken(tmp_path, "adapter", "run-alone", "--engine-option", "notes=notes.txt", "--jobs", "2")
    assert list(run.verdicts.values()) == ["pass"] * 3


@pytest.mark.parametrize("how", ENGINES)
def test_an_exit_at_start_gives_status_3_and_the_tail_of_stderr(tmp_path, how):
    run = run_broken(tmp_path, how, "exit-at-start")
    assert (run.status, run.json) == (3, None)
    assert "exited with status 7" in run.err
    assert run.err.endswith("loading part 499\n  the card database is missing\n")
    assert "loading part 1\n" not in run.err


def test_start_up_has_a_limit_of_its_own(tmp_path):
    assert run_broken(tmp_path, "adapter", "start-slowly", "--timeout", "1.4").status == 0
    run = run_broken(tmp_path, "adapter", "hang-at-start", "--startup-timeout", "1")
    assert run.status == 3
    assert "no reply to `hello` in 1 s" in run.err


def test_an_engine_that_supports_nothing_breaks_the_gate(tmp_path):
    write_case(tmp_path, "only", player="Victim")
    run = mtgconform(tmp_path, "run", ".", *BROKEN_ADAPTER, "--engine-option", "does=support-nothing")
    assert run.status == 1
    assert "nothing passed" in run.out


@pytest.mark.parametrize(("does", "starts"), [("crash-at-once", MOST_RESTARTS + 1), ("start-only-once", 4)])
def test_restarts_are_capped(tmp_path, does, starts):
    for number in range(MOST_RESTARTS + 5):
        write_case(tmp_path, f"case-{number}", player="Victim")
    options = ["--engine-option", f"does={does}", "--engine-option", "notes=notes.txt"]
    run = mtgconform(tmp_path, "run", ".", *BROKEN_ADAPTER, *options)
    assert list(run.verdicts.values()) == ["error"] * (MOST_RESTARTS + 5)
    assert (tmp_path / "notes.txt").read_text().count("pid") == starts
    assert "not played" in run.out
