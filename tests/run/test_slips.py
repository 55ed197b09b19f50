"""Slips on the command line cost no file, and plain choices of name are accepted."""

import json
import shlex

import pytest

from support.running import mtgconform, write_case


@pytest.mark.parametrize("command", [("run", "--json"), ("run", "--html"), ("prove", "--json")])
def test_a_flag_taken_for_a_switch_does_not_overwrite_the_case(tmp_path, command):
    case = write_case(tmp_path, "mine")
    before = case.read_bytes()
    done = mtgconform(tmp_path, *command, "mine.yaml", json_file=None)
    assert (done.status, case.read_bytes()) == (2, before)
    assert f"{command[1]} would overwrite mine.yaml" in done.err


@pytest.mark.parametrize(("flag", "name"), [("--json", "loop"), ("--html", "loop"), ("--junit", "a" * 300)])
def test_a_path_that_no_file_can_have_is_an_error_before_the_run(tmp_path, flag, name):
    (tmp_path / "loop").symlink_to("loop")
    done = mtgconform(tmp_path, "run", write_case(tmp_path, "mine"), flag, name, json_file=None)
    assert (done.status, done.out) == (2, "")
    assert f"cannot write {name}" in done.err


def test_a_baseline_that_is_a_loop_of_links_is_an_error(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    done = mtgconform(tmp_path, "run", write_case(tmp_path, "mine"), "--baseline=loop", "--update-baseline")
    assert done.status == 2
    assert "cannot write loop" in done.err


def test_a_proof_can_go_to_stdout(tmp_path):
    prove = ("prove", write_case(tmp_path, "mine"), "--engine", "seeded:Seeded")
    done = mtgconform(tmp_path, *prove, "--json", "-", json_file=None)
    assert [case["status"] for case in json.loads(done.out)["cases"]] == ["proven"]
    assert "PROVEN" in done.err
    assert not (tmp_path / "-").exists()


def test_a_branch_with_a_plain_name_can_be_gated_and_run_again(tmp_path):
    branches = "branches: [{name: No range_1, steps: [{pass: Bianca}]}, {name: B, steps: [{pass: Alex}]}]"
    write_case(tmp_path, "mine", extra=branches)
    first = mtgconform(tmp_path, "run", "mine.yaml")
    assert first.verdicts == {"mine/No range_1": "fail", "mine/B": "pass"}
    again = next(line for line in first.out.splitlines() if line.startswith("  again"))
    assert mtgconform(tmp_path, *shlex.split(again)[2:]).verdicts == {"mine/No range_1": "fail"}
    gated = ["run", "mine.yaml", "--baseline", "known.yaml"]
    assert mtgconform(tmp_path, *gated, "--update-baseline").status == 0
    assert mtgconform(tmp_path, *gated, "--strict").status == 0
