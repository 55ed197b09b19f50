"""`mtgconform run` as a user meets it."""

import json
import os
import pty
import shlex
import subprocess

import jsonschema
import pytest

from mtgconform._paths import SCHEMAS
from support.running import BROKEN_ADAPTER, MTGCONFORM, environment, mtgconform, write_case


def cites(*numbers, editions=("2026-04",)):
    return json.dumps(dict.fromkeys(editions, numbers))


def validator(name):
    return jsonschema.Draft202012Validator(json.loads((SCHEMAS / f"{name}.schema.json").read_text()))


def test_a_failure_says_where_what_and_how_to_run_it_again(tmp_path):
    write_case(tmp_path / "my cases", "wrong", life=17, title="Land costs life")
    write_case(tmp_path / "my cases", "right")
    run = mtgconform(tmp_path, "run", "my cases", "--timeout", "50")
    assert (run.status, run.verdicts) == (1, {"right": "pass", "wrong": "fail"})
    words = " ".join(run.out.split())
    for part in (
        "✗ fail 305.2",
        "Land costs life",
        "my cases/wrong.yaml:17",
        "step 3",
        "expected 17 actual 20",
    ):
        assert part in words
    command = shlex.split(next(line for line in run.out.splitlines() if "mtgconform run" in line))
    again = mtgconform(tmp_path, *command[2:])
    assert again.json["results"] == [run.result("wrong")]
    assert str(tmp_path) not in json.dumps(run.json)
    validator("results").validate(run.json)


def test_rule_statuses_and_scores(tmp_path):
    write_case(tmp_path, "good", rules=cites("902.1", "902.2", "902.3", "305.2"))
    write_case(tmp_path, "lacking", rules=cites("902.2", "902.4"), player="Victim")
    write_case(tmp_path, "bad", rules=cites("902.3"), life=1)
    write_case(tmp_path, "moot", rules=cites("902.1", "902.5"), life=1, extra="contested: Nobody knows")
    run = mtgconform(tmp_path, "run", ".", *BROKEN_ADAPTER, "--engine-option", "does=support-nothing")
    assert {number: status for (_, number), status in run.statuses.items()} == {
        "305.2": "pass",  # whatever bundled cases cite it too
        "902.1": "pass",
        "902.2": "partial",
        "902.3": "fail",
        "902.4": "unsupported",
        "902.5": "untested",
    }
    assert run.json["scores"]["rules"] == {"passed": 2, "total": 5}
    assert "2 of 5 rules pass" in run.out


@pytest.mark.parametrize(("life", "passed"), [(20, 1), (1, 0)])
def test_a_contested_example_is_in_the_denominator_whatever_its_verdict(tmp_path, life, passed):
    extra = "contested: Nobody knows\nexamples: [homework-opposition-agents-liliana-decider]"
    id = "opposition-agents-who-decides-for-liliana"  # so that it stands in for the bundled case
    write_case(tmp_path, id, rules=cites("902.1"), life=life, extra=extra)
    run = mtgconform(tmp_path, "run", ".")
    assert (run.status, run.json["scores"]["examples"]) == (1 - passed, {"passed": passed, "total": 1})
    assert ("1 contested example" in run.out) == (not passed)


def test_the_gate_ignores_contested_games(tmp_path):
    write_case(tmp_path, "good")
    write_case(tmp_path, "moot", life=1, extra="contested: Nobody knows")
    assert mtgconform(tmp_path, "run", ".").status == 0


@pytest.mark.parametrize(
    ("arguments", "played"),
    [
        (["--rule", "901.1"], ["one 2024-02", "one 2026-04"]),
        (["--rule", "CR 901.10."], ["sub 2026-04", "ten 2026-04"]),
        (["--rule", "901", "--edition", "2024-02"], ["one 2024-02"]),
        (["ten"], ["ten 2026-04"]),
    ],
)
def test_selection(tmp_path, arguments, played):
    write_case(tmp_path, "one", rules=cites("901.1", editions=["2024-02", "2026-04"]))
    write_case(tmp_path, "ten", rules=cites("901.10"))
    write_case(tmp_path, "sub", rules=cites("901.10a"))
    run = mtgconform(tmp_path, "run", ".", *arguments)
    assert [f"{result['case']} {result['edition']}" for result in run.json["results"]] == played


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([".", "--rule", "901"], "no case cites 901"),
        ([".", "--rule", "range"], "--rule takes"),
        ([".", "--edition", "2014-08"], "the nearest is 2014-07"),
        ([".", "--edition", "2014-07"], "nothing to run"),
        ([".", "--edition", "2008-10", *BROKEN_ADAPTER], "does not implement edition 2008-10"),
        ([".", "--shard", "0/2"], "--shard takes"),
        ([".", "lnad"], "did you mean land?"),
        (["missing.yaml"], "missing.yaml"),
    ],
)
def test_bad_usage_and_empty_selections(tmp_path, arguments, message):
    write_case(tmp_path, "land", rules='{2008-10: ["212.6c"], 2026-04: ["305.2"]}')
    run = mtgconform(tmp_path, "run", *arguments)
    assert (run.status, run.json) == (2, None)
    assert message in run.err


def test_nothing_is_played_if_any_case_is_invalid(tmp_path):
    write_case(tmp_path, "fine")
    write_case(tmp_path, "first", extra="titel: x")
    write_case(tmp_path, "second", rules=cites("999.9"))
    run = mtgconform(tmp_path, "run", ".", "--engine-command", "touch started")
    assert run.status == 2
    assert "first.yaml:5" in run.err
    assert "second.yaml:4" in run.err
    assert not (tmp_path / "started").exists()


def test_a_trace_is_the_protocol_and_tells_the_engine_nothing_of_the_case(tmp_path):
    write_case(tmp_path, "secret-id", title="Secret title")
    run = mtgconform(tmp_path, "run", ".", "--trace")
    lines = [line for line in run.out.splitlines() if line[:2] in ("> ", "< ")]
    assert "".join(line[0] for line in lines) == "><" * (len(lines) // 2)
    messages = [json.loads(line[2:]) for line in lines]
    assert {"start", "act", "refused", "observe", "state"} <= {message["type"] for message in messages}
    for message in messages:
        validator("protocol").validate(message)
    assert "ecret" not in "".join(lines)


def test_a_trace_ends_with_the_request_that_killed_the_engine(tmp_path):
    write_case(tmp_path, "only", player="Victim")
    run = mtgconform(tmp_path, "run", ".", "--trace", *BROKEN_ADAPTER, "--engine-option", "does=crash")
    assert [line for line in run.out.splitlines() if line[:2] in ("> ", "< ")][-1].startswith(
        '> {"type":"act"'
    )


def on_a_terminal(folder, **env):
    ours, theirs = pty.openpty()
    env = environment(TERM="xterm", **env)
    with subprocess.Popen([*MTGCONFORM, "run", "."], cwd=folder, env=env, stdout=theirs, stderr=theirs):
        os.close(theirs)
        shown = b""
        with os.fdopen(ours, "rb", buffering=0) as terminal:
            try:
                while chunk := terminal.read(4096):
                    shown += chunk
            except OSError:  # how Linux says that the other end has closed
                pass
    return shown.decode()


def test_colour_and_progress_are_for_terminals(tmp_path):
    write_case(tmp_path, "wrong", life=1, title='"Clear \\e[2J the screen"')
    coloured, plain = on_a_terminal(tmp_path), on_a_terminal(tmp_path, NO_COLOR="1")
    assert "\x1b[31m✗ fail" in coloured
    assert "Playing" in coloured
    assert "✗ fail" in plain
    assert "\x1b" not in plain.replace("\x1b[K", "")
    piped = mtgconform(tmp_path, "run", ".", PYTHONIOENCODING="ascii")
    assert ("\x1b" in piped.out, piped.err) == (False, "")
    assert "x fail" in piped.out
    assert "Clear \\x1b[2J the screen" in piped.out


def test_json_on_stdout_moves_the_report_to_stderr(tmp_path):
    write_case(tmp_path, "land")
    run = mtgconform(tmp_path, "run", ".", "--json", "-", json_file=None)
    assert json.loads(run.out)["results"][0]["verdict"] == "pass"
    assert "PASSED" in run.err


def test_a_closed_pipe_does_not_change_the_exit_status(tmp_path):
    write_case(tmp_path, "land")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*MTGCONFORM, "run", "."], cwd=tmp_path, env=environment(), **pipes) as run:
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 0)
