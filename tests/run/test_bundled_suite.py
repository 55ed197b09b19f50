"""The whole bundled suite on the reference engine."""

import json
import shlex
from collections import Counter

import jsonschema
import jsonschema_rs
import pytest
from msgspec.structs import replace

from mtgconform._paths import CASES, SCHEMAS
from mtgconform._results.schemas import schema_files
from mtgconform._run.jobs import pack, unpack
from support.meddling import bundled_cases
from support.running import MTGCONFORM, mtgconform


@pytest.fixture(scope="module")
def direct(tmp_path_factory):
    return mtgconform(tmp_path_factory.mktemp("direct"), "run", "--strict", "--details")


def before_today(run, kind):
    """The rules or examples of the old editions, whose scope is fixed."""
    return [row for row in run.json[kind] if row["edition"] < "2026-04"]


def test_every_documented_rule_and_example_passes(direct):
    assert [result for result in direct.json["results"] if result["verdict"] != "pass"] == []
    assert direct.status == 0
    assert "147 of 147 testable rules" in direct.out
    assert Counter(row["status"] for row in before_today(direct, "examples")) == {"pass": 75, "untestable": 3}
    assert {row["status"] for row in direct.json["rules"]} == {"pass", "untestable", "untested"}


def test_what_no_game_can_show_is_listed_with_its_reason(direct):
    words = " ".join(direct.out.split())
    for kind, count in (("rules", 16), ("examples", 3)):
        reasons = [row["reason"] for row in direct.json[kind] if row["status"] == "untestable"]
        assert sum(row["status"] == "untestable" for row in before_today(direct, kind)) == count
        assert all(reason and reason in words for reason in reasons)


def test_the_results_fit_their_schema_and_hold_no_path_of_this_machine(direct):
    jsonschema_rs.validate(json.loads((SCHEMAS / "results.schema.json").read_text()), direct.json)
    assert all((CASES.parent / story["file"]).is_file() for story in direct.json["cases"])
    assert str(CASES) not in json.dumps(direct.json)


def test_serve_gives_the_same_results(direct, tmp_path):
    serve = shlex.join([*MTGCONFORM, "serve"])
    served = mtgconform(tmp_path, "run", "--shard", "1/12", "--engine-command", serve, "-j2")
    games = served.verdicts
    assert len(games) > 200
    assert served.json["engine"] == direct.json["engine"]
    assert served.json["results"] == [one for one in direct.json["results"] if one["case"] in games]


def test_a_branch_runs_by_its_id(tmp_path):
    branch = "mind-control-player-leaves/bianca-leaves"
    assert mtgconform(tmp_path, "run", branch).verdicts == {branch: "pass"}


def test_a_rule_selected_whole_is_not_incomplete(tmp_path):
    run = mtgconform(tmp_path, "run", "--rule", "800.4", "--edition", "2014-07")
    assert run.statuses["2014-07", "800.4a"] == "pass"
    assert all(number.startswith("800.4") for _, number in run.statuses)
    assert "incomplete" not in run.statuses.values()


def test_a_worker_gets_each_case_exactly_as_it_was_loaded():
    for case in bundled_cases().values():
        for game in case.games:
            assert unpack(pack(case, game)) == replace(case, path="", games=(game,))


@pytest.mark.parametrize(("name", "text"), schema_files().items(), ids=schema_files())
def test_the_generated_schemas_are_current(name, text):
    assert (SCHEMAS / name).read_text() == text, "run `python -m mtgconform._results.schemas`"
    jsonschema.Draft202012Validator.check_schema(json.loads(text))
