"""The gate's decisions, made on real results whose verdicts are then varied."""

import json
from fractions import Fraction

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from mtgconform._errors import CommandError
from mtgconform._gate.baseline import Baseline, Entry, failure_of, read_baseline, write_baseline
from mtgconform._gate.demands import read_min_score
from mtgconform._gate.gate import Gate
from mtgconform._gate.scope import Scope
from mtgconform._paths import SCHEMAS
from mtgconform._play.outcome import Mismatch
from mtgconform._results.model import Shard
from mtgconform._results.scores import scored
from mtgconform._results.stored import read_results
from support.gating import ENGINE, write_suite
from support.running import mtgconform

NOW = "2026-04"
SCOPE = Scope()


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    """Gives the results of three games, with other verdicts for those named."""
    folder = tmp_path_factory.mktemp("gate")
    write_suite(folder)
    assert mtgconform(folder, "run", "cases", "--engine", ENGINE).status == 0
    real = read_results(folder / "results.json")

    def varied(contested=False, **verdicts):
        results = [
            replace(one, verdict=verdicts[one.case], contested=contested) if one.case in verdicts else one
            for one in real.results
        ]
        return scored(replace(real, results=tuple(results)))

    return varied


def listing(folder, **verdicts):
    entries = {"alpha": "pass", "beta": "pass", "gamma": "pass"} | verdicts
    path = folder / "baseline.yaml"
    write_baseline(path, Baseline({(id, NOW): Entry(one, "why") for id, one in entries.items() if one}))
    return path


# What was listed, what the game gets, and whether the gate holds: plainly, and under --strict.
@pytest.mark.parametrize(
    ("before", "after", "holds", "holds_strictly"),
    [
        ("pass", "pass", True, True),
        ("pass", "fail", False, False),
        ("pass", "unsupported", False, False),
        ("pass", "error", False, False),
        ("fail", "pass", True, False),
        ("fail", "fail", True, True),
        ("fail", "unsupported", True, False),
        ("fail", "error", False, False),
        ("unsupported", "pass", True, False),
        ("unsupported", "fail", False, False),
        ("unsupported", "unsupported", True, True),
        ("unsupported", "error", False, False),
        ("error", "pass", True, False),
        ("error", "fail", False, False),
        ("error", "unsupported", True, False),
        ("error", "error", True, True),
        (None, "pass", True, False),
        (None, "fail", False, False),
        (None, "unsupported", True, False),
        (None, "error", False, False),
    ],
)
def test_every_change_of_verdict(tmp_path, ran, before, after, holds, holds_strictly):
    path = listing(tmp_path, beta=before)
    for strict, expected in ((False, holds), (True, holds_strictly)):
        gate = Gate(baseline=path, strict=strict)
        decision = gate.settle(ran(beta=after), SCOPE)
        assert decision.results.gate.holds is expected
        assert [breach.endswith("(rule 305.2 of 2026-04)") for breach in decision.breaches] == [True] * (
            not expected
        )
        assert bool(decision.changes) is (before != after)
        assert decision.results.results[1].reason == ("why" if before == after != "pass" else "")
        assert not gate.settle(ran(beta=after, contested=True), SCOPE).breaches


def test_a_game_that_was_not_even_tried_does_not_erase_a_pass(tmp_path, ran):
    results = ran(beta="error")
    untried = [replace(one, message="not played: the engine was restarted") for one in results.results]
    decision = Gate(baseline=listing(tmp_path), update=True).settle(replace(results, results=untried), SCOPE)
    assert decision.updated.entries["beta", NOW].verdict == "pass"
    assert decision.breaches == ("1 game could not be played (rule 305.2 of 2026-04)",)


@pytest.mark.parametrize(
    ("verdict", "first", "second", "same"),
    [
        ("fail", 'the engine refused "X" (object 12)', 'the engine refused "X" (reworded)', True),
        ("fail", 'the engine refused "X"', 'the engine accepted "X", which it must refuse', False),
        ("error", "the adapter raised KeyError: 0x7f01", "the adapter raised KeyError: 0x7e99", True),
        ("error", "the engine took more than 30 s", "the engine took more than 60 s", True),
        ("error", "the engine took more than 30 s", "the engine exited with status 9", False),
    ],
)
def test_a_failure_is_known_by_its_kind_and_not_by_the_engines_words(ran, verdict, first, second, same):
    one, other = (replace(ran().results[0], verdict=verdict, message=text) for text in (first, second))
    assert (failure_of(one) == failure_of(other)) is same


def test_an_interrupted_run_breaks_the_gate_and_updates_nothing(tmp_path, ran):
    gate = Gate(baseline=listing(tmp_path, gone="pass"), update=True, prune=True)
    decision = gate.settle(replace(ran(), complete=False), SCOPE)
    assert (decision.updated, decision.breaches, decision.changes) == (None, ("the run was interrupted",), ())


def test_required_rules_must_pass_whatever_the_baseline_says(tmp_path, ran):
    def breaches(results, *rules):
        return (
            Gate(baseline=listing(tmp_path, gamma="unsupported"), require=rules)
            .settle(results, SCOPE)
            .breaches
        )

    results = ran(gamma="unsupported")
    shard = replace(results, selection=replace(results.selection, shard=Shard(index=1, count=1)))
    for run in (results, shard):
        assert breaches(run, "305.1") == ()
        for rule in ("305.2a", "305.2", "305"):
            assert breaches(run, rule) == ("required, but not passing: 305.2a of 2026-04 (unsupported)",)
        assert "305.10 (no game tests it)" in breaches(run, "305.10")[0]


def test_the_least_score_is_exact(tmp_path, ran):
    results, known = ran(gamma="unsupported"), listing(tmp_path, gamma="unsupported")
    assert Gate(baseline=known, min_score=Fraction(2, 3)).settle(results, SCOPE).breaches == ()
    assert Gate(baseline=known, min_score=read_min_score("66.7")).settle(results, SCOPE).breaches == (
        "2 of 3 rules pass (66.6%), below the minimum score of 66.7%",
    )
    assert {read_min_score(text) for text in ("80", "80%", " 80 % ", "0.8", ".8")} == {Fraction(4, 5)}
    assert (read_min_score("1"), read_min_score("1%")) == (1, Fraction(1, 100))


@pytest.mark.parametrize("text", ["", "101", "-1", "nan", "1e9", "4/5", "most"])
def test_a_score_that_is_no_percentage_is_refused(text):
    with pytest.raises(CommandError, match="percentage"):
        read_min_score(text)


_TEXT = st.text(
    st.characters(codec="utf-8", exclude_categories=["Zs", "M", "Lo"]) | st.just(" "), max_size=30
)
_IDS = st.sampled_from(["no", "null", "007", "1e3", "2026-04-01", "a/b"]) | st.from_regex(
    r"[a-z0-9/-]{1,9}", fullmatch=True
)
_ENTRIES = st.builds(
    Entry,
    st.sampled_from(["pass", "fail", "unsupported"]),
    _TEXT.map(str.strip),
    st.just(""),
    st.sampled_from(["", "00e1", "123", "abc"]),
)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.dictionaries(st.tuples(_IDS, st.sampled_from(["2014-07", NOW])), _ENTRIES, max_size=5))
def test_any_baseline_is_read_back_and_is_plain_sorted_yaml(tmp_path_factory, entries):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    write_baseline(path, Baseline(entries))
    assert read_baseline(path).entries == entries
    plain = yaml.safe_load(path.read_bytes())
    jsonschema.validate(plain, json.loads((SCHEMAS / "baseline.schema.json").read_bytes()))
    assert list(plain["verdicts"] or ()) == sorted({game for game, _ in entries})


def test_a_baseline_of_20000_cases_opens(tmp_path):
    entry = Entry("fail", "Range of influence is not applied to sweepers.")
    entries = {(f"case-{n}/branch", edition): entry for n in range(20_000) for edition in ("2014-07", NOW)}
    listed = json.dumps({"verdict": entry.verdict, "reason": entry.reason})
    games = (f"  case-{n}/branch: {{2014-07: {listed}, {NOW}: {listed}}}\n" for n in range(20_000))
    (tmp_path / "big.yaml").write_text("format: 1\nverdicts:\n" + "".join(games))
    assert read_baseline(tmp_path / "big.yaml").entries == entries


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("2026-04: pas", r":4:14: .*`pass`"),
        ("2026-04: {verdict: fail, reasn: x}", r":4:30: .*`reason`"),
        ("2026-04: {reason: x}", r":4:.*verdict"),
        ("2026: pass", r":4:.*2026"),
        ("2026-04: pass\n    2026-04: fail", r":5:5: duplicate key"),
    ],
)
def test_a_mistyped_baseline_says_where(tmp_path, entry, message):
    (tmp_path / "b.yaml").write_text(f"format: 1\nverdicts:\n  alpha:\n    {entry}\n")
    with pytest.raises(CommandError, match=message):
        read_baseline(tmp_path / "b.yaml")


def test_a_wrong_count_is_the_same_failure_whichever_cards_chance_left(ran):
    first, second, fewer = (
        failure_of(
            replace(ran().results[0], verdict="fail", mismatches=(Mismatch("Alex's hand", "2", actual),))
        )
        for actual in ("1 (Island)", "1 (Shock)", "0")
    )
    assert first == second != fewer
