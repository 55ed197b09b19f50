"""`report`, `diff`, and the flags on `run` and `merge`."""

import re
import subprocess
import sys

import pytest

from support.gating import flat
from support.running import invoke, mtgconform, write_case

FILES = {"--junit": "r.xml", "--markdown": "r.md", "--badge": "r.svg", "--html": "r.html"}


def flags(folder):
    return [str(word) for flag, name in FILES.items() for word in (flag, folder / name)]


@pytest.fixture
def command(gated, monkeypatch):
    monkeypatch.chdir(gated.folder)
    return invoke


def test_the_results_alone_give_the_same_reports_as_the_run(gated, command, tmp_path):
    done = command("report", "new.json", *flags(tmp_path))
    assert done.exit_code == 0
    assert "known (2026-04): Lands are refused" in done.output
    assert "FAILED" in done.output
    for name in set(FILES.values()) - {"r.html"}:  # whose commands have the flags that only the run knew
        assert (tmp_path / name).read_bytes() == (gated.folder / name).read_bytes()


def test_merged_shards_give_the_same_reports_as_one_run(tmp_path):
    for id in ("one", "two", "three"):
        write_case(tmp_path / "cases", id, life=18 if id == "two" else 20)
    mtgconform(tmp_path, "run", "cases", *flags(tmp_path / "whole"), json_file=None)
    for index in (1, 2):
        mtgconform(tmp_path, "run", "cases", "--shard", f"{index}/2", json_file=f"{index}.json")
    done = mtgconform(tmp_path, "merge", "1.json", "2.json", "--annotations", *flags(tmp_path / "merged"))
    assert done.status == 1
    assert "\n::error file=" in done.out
    for name in FILES.values():
        assert (tmp_path / "merged" / name).read_bytes() == (tmp_path / "whole" / name).read_bytes()


def test_the_terminal_sets_engines_side_by_side(compared, command):
    assert re.search(r"801 Limited Range of Influence Option +2 of 2 +1 of 2\n", compared.out)
    assert re.search(r"801\.10 +✓ pass +✗ fail\n", compared.out)
    assert " 801.1 " not in compared.out.partition("Edition 2024")[0]
    files = [compared.folder / name for name in ("reference.json", "leaky.json")]
    assert re.search(r"801\.1 +✓ pass +✓ pass\n", command("report", "--all-rules", *files).output)
    assert command("report", "--quiet", *files).output == ""


def test_diff_sorts_the_changes_by_kind_and_rule(command):
    done = command("diff", "old.json", "new.json")
    worse, better, others, summary = (flat(part) for part in done.output.strip().split("\n\n"))
    assert re.findall(r"(\d\S+) of 2026-04", worse) == ["305.1", "305.3", "306.1"]
    assert others.endswith("305.4 of 2026-04 ✓ pass → ⊘ blocked")
    assert "✓ pass → ○ unsupported lost" in worse
    assert "✓ pass → ! error crashes" in worse
    assert "expected 18, got 20" in worse
    assert better.endswith("✗ fail → ✓ pass mended")
    assert "3 worse, 1 better" in summary
    assert done.exit_code == 0
    assert "1 worse, 2 better, 1 removed" in command("diff", "new.json", "old.json").output


def test_diff_can_fail_on_a_regression(command):
    assert command("diff", "--check", "old.json", "new.json").exit_code == 1
    same = command("diff", "--check", "new.json", "new.json")
    assert same.exit_code == 0
    assert "no verdict changed" in same.output


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("report missing.json", "cannot read missing.json"),
        ("report baseline.yaml", "not a file written by"),
        ("diff old.json cases", "cannot read cases"),
        ("report old.json new.json --junit x.xml", "--junit is about one engine"),
        ("report new.json --html ./new.json", "would overwrite new.json"),
        ("report new.json --html x --markdown x", "would overwrite x"),
        ("report new.json --markdown -", "--markdown needs a file"),
        ("run cases --baseline baseline.yaml --html baseline.yaml", "would overwrite baseline.yaml"),
        ("merge old.json --badge old.json", "would overwrite old.json"),
    ],
)
def test_bad_input_names_its_cause(command, arguments, words):
    done = command(*arguments.split())
    assert done.exit_code == 2
    assert words in done.stderr


def test_a_file_that_cannot_be_written_does_not_cost_the_others(command, tmp_path):
    done = command("report", "new.json", "--junit", "/dev/full", "--html", tmp_path / "r.html")
    assert done.exit_code == 2
    assert "cannot write /dev/full" in done.stderr
    assert (tmp_path / "r.html").exists()


def test_a_plain_run_imports_no_report_but_the_terminals(gated):
    run = [sys.executable, "-X", "importtime", "-m", "mtgconform", "run", "cases/passes.yaml"]
    imports = subprocess.run(run, cwd=gated.folder, capture_output=True, text=True, check=True).stderr
    reports = set(re.findall(r"_reports\.(\w+)", imports))
    assert "terminal" in reports
    assert reports.isdisjoint({"html", "markdown", "junit", "badge", "matrix"})
