"""Results are the same, byte for byte, however a run is split."""

import json
import re

import pytest

from mtgconform._errors import CommandError
from mtgconform._results.merge import merge_files
from mtgconform._results.stored import read_results
from mtgconform._run.selection import stable_hash
from support.running import mtgconform, write_case


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("split")
    for number in range(12):
        rules = json.dumps({edition: [f"902.{number % 3 + 1}"] for edition in ("2024-02", "2026-04")})
        write_case(folder / "suite", f"case-{number}", rules=rules, life=19 if number == 4 else 20)
    mtgconform(folder, "run", "suite", json_file="whole.json")
    for index in (1, 2, 3):
        mtgconform(folder, "run", "suite", "--shard", f"{index}/3", json_file=f"{index}.json")
    return folder


def test_jobs(folder):
    mtgconform(folder, "run", "suite", "--jobs", "3", json_file="jobs.json")
    assert (folder / "jobs.json").read_bytes() == (folder / "whole.json").read_bytes()


def test_shards_merge_into_the_whole(folder):
    shards = [read_results(folder / f"{index}.json") for index in (1, 2, 3)]
    assert all(0 < len(shard.results) < 24 for shard in shards)
    assert all("incomplete" in {rule.status for rule in shard.rules} for shard in shards)
    merged = mtgconform(folder, "merge", "3.json", "1.json", "2.json", json_file="merged.json")
    assert (folder / "merged.json").read_bytes() == (folder / "whole.json").read_bytes()
    assert merged.status == 1
    assert "suite/case-4.yaml:17" in merged.out


def test_merge_does_not_write_over_a_shard(folder):
    before = (folder / "2.json").read_bytes()
    done = mtgconform(folder, "merge", "1.json", "2.json", "3.json", "--json", "./2.json", json_file=None)
    assert (done.status, (folder / "2.json").read_bytes()) == (2, before)
    assert "--json would overwrite 2.json" in done.err


def test_merge_gives_a_command_that_plays_a_game_again(tmp_path):
    write_case(tmp_path, "wrong", life=19)
    mtgconform(
        tmp_path, "run", "wrong.yaml", "--engine", "moody_engine:Moody", "--shard", "1/1", json_file="1.json"
    )

    def again():
        return re.search(r"again +mtgconform (.*)", mtgconform(tmp_path, "merge", "1.json").out)[1].split()

    assert again()[-2:] == ["--engine", "ENGINE"]
    (tmp_path / "mtgconform.toml").write_text('engine = "moody_engine:Moody"')
    assert (
        mtgconform(tmp_path, *again()).json["engine"]
        == json.loads((tmp_path / "1.json").read_text())["engine"]
    )


def test_the_hash_behind_shards_never_changes():
    assert stable_hash("abc") == 0xBA7816BF8F01CFEA  # the start of its published SHA-256


def test_an_empty_shard_holds_the_gate(folder):
    run = mtgconform(folder, "run", "suite", "--shard", "1/1000000")
    assert (run.status, run.json["results"]) == (0, [])


def with_third_shard(folder, tmp_path, change):
    shard = json.loads((folder / "3.json").read_text())
    change(shard)
    (tmp_path / "3.json").write_text(json.dumps(shard))
    return [folder / "1.json", folder / "2.json", tmp_path / "3.json"]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["1", "3"], "missing shard: 2/3"),
        (["1", "2", "2", "3"], "both shard 2/3"),
        (["1", "2", "3", "whole"], "not a shard"),
        (["1", "absent"], "cannot read"),
    ],
)
def test_merge_wants_each_shard_once(folder, names, message):
    with pytest.raises(CommandError, match=message):
        merge_files([folder / f"{name}.json" for name in names])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda shard: shard["engine"].update(version="9"), "the engine"),
        (lambda shard: shard["suite"].update(digest="0"), "digest"),
        (lambda shard: shard["selection"].update(rules=["902"]), "the rules"),
        (lambda shard: shard["selection"].update(editions=["2026-04"]), "the editions"),
        (lambda shard: shard["selection"]["shard"].update(count=4), "number of shards"),
        (lambda shard: shard["results"].append(shard["results"][0]), "twice"),
        (lambda shard: shard.update(format=2, results=None), "format 2.*upgrade"),
        (lambda shard: shard["results"][0].update(verdict="fine"), r"\$.results\[0\].verdict"),
        (lambda shard: shard.clear(), "not a file written by"),
    ],
)
def test_merge_rejects_a_mismatched_shard(folder, tmp_path, change, message):
    with pytest.raises(CommandError, match=message):
        merge_files(with_third_shard(folder, tmp_path, change))


def test_an_interrupted_shard_makes_the_whole_incomplete(folder, tmp_path):
    merged = merge_files(with_third_shard(folder, tmp_path, lambda s: s.update(complete=False, results=[])))
    assert not merged.complete
    assert "incomplete" in {rule.status for rule in merged.rules}


def test_the_digest_follows_the_cases(tmp_path):
    write_case(tmp_path, "case")
    before = mtgconform(tmp_path, "run", ".").json["suite"]["digest"]
    write_case(tmp_path, "case", life=1)
    assert mtgconform(tmp_path, "run", ".").json["suite"]["digest"] != before
