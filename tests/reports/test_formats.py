"""JUnit, annotations, the badge and Markdown, from real runs."""

import re
from xml.etree import ElementTree as xml

import cmarkgfm
import pytest
from msgspec.structs import replace

from mtgconform._reports.annotations import annotations
from mtgconform._reports.badge import badge
from mtgconform._reports.junit import junit
from mtgconform._reports.markdown import markdown
from mtgconform._reports.matrix import Matrix
from mtgconform._results.model import GateResult, Score, Shard


def sections(text):
    return dict(part.split("\n", 1) for part in re.split(r"(?m)^#+ ", text)[1:])


def test_junit_has_a_suite_for_each_rule_and_fails_only_on_news(gated):
    root = xml.parse(gated.folder / "r.xml").getroot()
    found = {
        (suite.get("name"), test.get("name")): [child.tag for child in test]
        for suite in root
        for test in suite.iter("testcase")
    }
    assert found == {
        ("2026-04 305.1", "passes"): [],
        ("2026-04 305.1", "wrong"): ["failure"],
        ("2026-04 305.2", "known"): ["skipped"],
        ("2026-04 305.2", "unsettled"): ["skipped"],
        ("2026-04 305.2a", "twin"): ["skipped"],
        ("2026-04 305.3", "lost"): ["failure"],
        ("2026-04 305.4", "crashes"): ["skipped"],
        ("2026-04 305.5", "lacking"): ["skipped"],
        ("2026-04 305.6", "mended"): [],
        ("2026-04 306.1", "wrong"): ["failure"],
        ("2026-04 no rule", "crashes"): ["error"],
    }
    assert [root.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["11", "3", "1", "5"]
    assert [suite.get("name") for suite in root][-2:] == ["2026-04 306.1", "2026-04 no rule"]
    assert root.find(".//*[@name='known']/skipped").get("message") == "known failure: Lands are refused"
    assert "expected 18, got 20" in root.find(".//*[@name='wrong']/failure").text


def test_junit_gives_an_untestable_rule_its_reason(compared):
    run = compared.runs[0]
    reason = next(rule.reason for rule in run.rules if rule.number == "720.5b")
    assert xml.fromstring(junit(run)).find("*[@name='2024-02 720.5b']/*/skipped").get("message") == reason


def test_junit_is_not_green_when_the_gate_breaks_for_another_reason(compared):
    run = compared.runs[0]
    assert xml.fromstring(junit(run)).get("failures") == "0"
    low = replace(run, gate=GateResult(holds=False, breaches=("the score is too low",)))
    assert xml.fromstring(junit(low)).find(".//failure").get("message") == "the score is too low"


def test_annotations_name_the_rule_and_the_line_of_what_is_new(gated):
    lines = [line for line in gated.out.splitlines() if line.startswith("::")]
    heads = [re.sub(r"file=[^,]*cases/", "file=", line.split("::")[1]) for line in lines]
    assert heads == [
        "error title=mtgconform%3A the gate does not hold",
        "error file=wrong.yaml,line=17,title=Rule 305.1%2C 306.1 of 2026-04%3A fail",
        "error file=lost.yaml,line=1,title=Rule 305.3 of 2026-04%3A unsupported",
        "error file=crashes.yaml,line=1,title=Charged to no rule%3A error",
        "notice title=mtgconform%3A moody 1",
    ]
    assert "2 known failures.%0A1 game did better than the baseline: 305.6 of 2026-04." in lines[-1]


def test_annotations_give_paths_from_the_root_of_the_repository(gated, compared, monkeypatch):
    monkeypatch.chdir(gated.folder)
    monkeypatch.setenv("GITHUB_WORKSPACE", str(gated.folder.parent))
    assert f"file={gated.folder.name}/cases/wrong.yaml," in "".join(annotations(gated.results))
    bundled = "".join(annotations(compared.runs[1]))
    assert "pyroclasm-range-1" in bundled
    assert "file=" not in bundled


@pytest.mark.parametrize(
    ("passed", "total", "colour"),
    [(9, 9, "#1a7f37"), (999, 1000, "#567d12"), (0, 9, "#cf222e"), (0, 0, "#6e7781")],
)
def test_the_badge_gives_the_denominator(gated, passed, total, colour):
    scores = replace(gated.results.scores, rules=Score(passed=passed, total=total))
    drawn = badge(replace(gated.results, scores=scores, rules=()))
    assert xml.fromstring(drawn).get("aria-label") == f"mtgconform: moody, {passed}/{total} rules"
    assert colour in drawn


def test_a_part_of_the_suite_does_not_pass_for_the_whole(gated, compared):
    run = replace(gated.results, rules=())
    shard = replace(run, selection=replace(run.selection, shard=Shard(index=1, count=2)))
    for part, words in (
        (compared.runs[0], "was limited to"),
        (shard, "only shard 1/2"),
        (replace(run, complete=False), "interrupted"),
    ):
        assert "part of the suite" in badge(part)
        assert words in markdown([part])


def test_the_summary_puts_what_got_worse_before_what_is_known(gated):
    text = (gated.folder / "r.md").read_text(encoding="utf-8")
    parts = sections(text)
    assert "The gate does not hold" in parts["Rules conformance: moody"]
    worse = parts["Worse than the baseline in moody"]
    assert re.findall(r"(?:2026-04|no rule) \| (\w+) ", worse) == ["wrong", "lost", "crashes"]
    assert "life: **18** |" in worse
    assert "life: **20** |" in worse
    assert "mended" in parts["Better than the baseline in moody"]
    assert text.index("## Worse") < text.index("## Faults")
    assert "Nobody knows" in parts["Not scored"]


def test_cases_that_share_a_reason_are_one_fault(gated):
    parts = sections(markdown([gated.results]))
    fault = parts["1. moody, 305.2, 305.2a of 2026-04"]
    assert fault.count("Lands are refused") == 1
    assert re.findall(r"2026-04 \| (\w+) ", fault) == ["known", "twin"]
    assert not any(title.startswith("2. ") for title in parts)


def test_side_by_side_markdown_has_the_matrix_and_the_faults(compared):
    text = (compared.folder / "both.md").read_text(encoding="utf-8")
    parts = sections(text)
    assert "Faults in reference" not in parts
    assert "| 801.10 of 2026-04 | pyroclasm-range-1 |" in parts["Faults in leaky"]
    assert "| 801.10 | ✅&nbsp;pass | ❌&nbsp;fail |" in parts["Edition 2026-04"]
    assert "| Section | reference |\n" in parts["Edition 2014-07"]
    assert "pyroclasm-range-1" in parts["Not confirmed"]
    assert "tournament policy" in parts["Not scored"]
    assert cmarkgfm.github_flavored_markdown_to_html(text).count("<table>") == text.count("\n|---|")


def test_markdown_fits_a_job_summary_however_much_fails(gated):
    wrong = next(game for game in gated.results.results if game.case == "wrong")
    many = tuple(replace(wrong, case=f"case-{n}", mismatches=(), message="é" * 5000) for n in range(400))
    text = markdown([replace(gated.results, results=many)])
    assert 900_000 < len(text.encode()) < 1024 * 1024
    assert "The gate does not hold" in text
    assert "left out to fit" in text.splitlines()[-1]


def test_only_an_outside_engines_pass_of_the_same_game_confirms_it(compared):
    reference, leaky = compared.runs

    def confirmed(*runs):
        return {(row.game.case, row.game.edition) for row in Matrix(runs).games if row.confirmed_by}

    passed = {(game.case, "2026-04") for game in leaky.results if game.verdict == "pass"}
    assert confirmed(reference, leaky) == passed != set()
    assert confirmed(reference, reference) == set()
    moved = replace(leaky, cases=tuple(replace(story, line=99, title="New") for story in leaky.cases))
    assert confirmed(reference, moved) == passed
    weaker = replace(leaky, cases=tuple(replace(story, steps=story.steps[:-1]) for story in leaky.cases))
    assert confirmed(reference, weaker) == set()


def test_runs_of_one_engine_are_told_apart_and_other_suites_are_pointed_out(gated):
    run = gated.results
    newer = replace(run, engine=replace(run.engine, version="2"), suite=replace(run.suite, digest="abc"))
    matrix = Matrix([run, run, newer])
    assert [column.label for column in matrix.columns] == ["moody 1 (1)", "moody 1 (2)", "moody 2"]
    assert "different versions of the suite" in list(matrix.cautions())[-1]
