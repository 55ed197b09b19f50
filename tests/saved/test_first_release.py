"""Files that 7bdc793 saved, kept as it wrote them, open whole."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from mtgconform._gate.baseline import read_baseline
from mtgconform._prove.model import Proof
from mtgconform._results.stored import encode_results, read_results
from support.gating import ENGINE, flat
from support.running import mtgconform, write_case

SAVED = Path(__file__).parent / "7bdc793"
AS_THEN = ("--engine", ENGINE, "--engine-option", "beta=fail", "--engine-option", "gamma=unsupported")
REASON = "A second land is refused too early."
DIGESTS = {
    "blood-moon-removes-printed-abilities/in-response": "a25cfd0b18b8",
    "control-covers-the-whole-turn": "3f678847f59d",
    "loser-chooses-who-starts/plays-first": "99a493e47862",
}


@pytest.fixture
def saved(tmp_path):
    return shutil.copytree(SAVED, tmp_path / "saved")


def is_within(old, new):
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def test_cases_with_their_own_cards_and_catalogue_still_pass(saved):
    assert mtgconform(saved, "validate", "suite", "cases", json_file=None).status == 0
    done = mtgconform(saved, "run", "suite", "--edition", "2026-04", json_file="new.json")
    assert (done.status, done.verdicts) == (0, json.loads((saved / "suite-verdicts.json").read_text()))


def test_a_catalogue_imported_then_carries_cases_forward_though_its_edition_now_ships(saved):
    done = mtgconform(saved, "run", "imported", "--edition", "2026-06", json_file="new.json")
    assert (done.status, done.verdicts) == (0, {"alpha": "pass"})


def test_a_game_keeps_its_digest_from_release_to_release(saved):
    """Otherwise every baseline would say that all its cases had changed."""
    done = mtgconform(saved, "run", "suite", "--edition", "2026-04", json_file="new.json")
    assert {game: done.result(game)["digest"] for game in DIGESTS} == DIGESTS


def test_a_baseline_gates_and_gains_what_it_lacks_at_an_update(saved):
    gated = ("run", "cases", *AS_THEN, "--baseline", "baseline.yaml")
    done = mtgconform(saved, *gated, "--strict")
    assert (done.status, done.result("beta")["reason"]) == (0, REASON)
    assert mtgconform(saved, *gated, "--update-baseline").status == 0
    baseline = read_baseline(saved / "baseline.yaml")
    beta = baseline.entries["beta", "2026-04"]
    assert (baseline.engine, baseline.roots, beta.reason) == ("moody", {saved / "cases"}, REASON)
    assert beta.failure.startswith("step 1: ")
    assert all(entry.digest for entry in baseline.entries.values())
    assert "no comments" not in baseline.text


def test_a_baseline_without_digests_says_that_a_case_may_have_changed(saved):
    done = mtgconform(
        saved, "run", "cases", *AS_THEN, "--engine-option=alpha=fail", "--baseline=baseline.yaml"
    )
    assert (done.status, "the case itself may have changed" in flat(done.out)) == (1, True)


def test_a_baseline_says_how_many_games_are_new_and_how_to_take_them_in(saved):
    for name in ("delta", "echo"):
        write_case(saved / "cases", name)
    done = mtgconform(saved, "run", "cases", *AS_THEN, "--baseline", "baseline.yaml")
    told = "2 games are new to baseline.yaml. To take in this run's verdicts, add --update-baseline."
    assert (done.status, told in flat(done.out)) == (0, True)


def test_a_forgotten_engine_does_not_take_over_a_baseline_that_names_none(saved):
    done = mtgconform(saved, "run", "cases", "--baseline", "baseline.yaml", "--update-baseline")
    assert (done.status, "names no engine" in done.err) == (2, True)
    assert (saved / "baseline.yaml").read_bytes() == (SAVED / "baseline.yaml").read_bytes()


@pytest.mark.parametrize("name", ["results.json", "shard-1.json"])
def test_results_lose_nothing(name):
    again = json.loads(encode_results(read_results(SAVED / name)))
    assert is_within(json.loads((SAVED / name).read_bytes()), again)


def test_results_can_be_reported_merged_and_compared(saved):
    done = mtgconform(
        saved, "report", "results.json", "--markdown", "r.md", "--html", "r.html", json_file=None
    )
    assert (done.status, REASON in (saved / "r.md").read_text()) == (0, True)
    merge = ("merge", "shard-1.json", "shard-2.json", "--baseline", "baseline.yaml")
    merged = mtgconform(saved, *merge, json_file="merged.json")
    assert (merged.status, merged.verdicts) == (0, {"alpha": "pass", "beta": "fail", "gamma": "unsupported"})
    mtgconform(saved, "run", "cases", *AS_THEN, json_file="new.json")
    assert mtgconform(saved, "diff", "--check", "results.json", "new.json", json_file=None).status == 0


def test_a_proof_fits_its_model_and_may_be_replaced(saved):
    old = (saved / "proof.json").read_bytes()
    assert is_within(json.loads(old), json.loads(msgspec.json.encode(msgspec.json.decode(old, type=Proof))))
    prove = ("prove", "cases/beta.yaml", "--engine", "seeded:Seeded", "--json", "proof.json")
    assert mtgconform(saved, *prove, json_file=None).status == 0
