"""Updating a baseline loses nothing that a maintainer or another run wrote."""

import subprocess
from dataclasses import replace

import pytest

from mtgconform._files import locked
from mtgconform._gate.baseline import Baseline, Entry, read_baseline, write_baseline
from support.running import MTGCONFORM, environment, mtgconform, write_case

NOW = "2026-04"
TYPED = """\
format: 1
paths:
  - cases
verdicts:
  beta:
    2026-04: pass
  delta:
    2026-04:
      verdict: fail
      reason: >
        Folded, as
        typed.
  gamma: {2026-04: pass}
  zeta:
    2026-04:
      verdict: fail
      reason: "Bug #7"
""".splitlines()
WITHIN_TEXT = range(10, 12)


@pytest.mark.parametrize("beside", [False, True])
@pytest.mark.parametrize("row", [row for row in range(len(TYPED) + 1) if row not in WITHIN_TEXT])
@pytest.mark.parametrize("change", ["add", "flip", "prune"])
def test_a_comment_anywhere_survives_an_update(tmp_path, row, beside, change):
    lines = [*TYPED, ""]
    lines[row] = f"{lines[row]}  # see 412" if beside else f"  # see 412\n{lines[row]}"
    (path := tmp_path / "b.yaml").write_text("\n".join(lines) + "\n")
    old = read_baseline(path)
    entries = {
        "add": old.entries
        | {(id, NOW): Entry("pass", digest="007") for id in ("alpha", "cat", "echo", "zz")},
        "flip": {
            key: Entry("pass" if one.verdict == "fail" else "error") for key, one in old.entries.items()
        },
        "prune": {("beta", NOW): Entry("pass")},
    }[change]
    new = replace(old, entries=entries, engine="mine", roots=old.roots | {tmp_path / "more"})
    write_baseline(path, new)
    written = path.read_text()
    assert (read_baseline(path), written.count("# see 412")) == (new, 1), written
    if change == "add" and 3 < row < len(TYPED):  # it has not strayed to a neighbour
        after = written.splitlines()
        at = next(number for number, line in enumerate(after) if "412" in line)
        assert after[at + (not beside)].startswith(TYPED[row]), written
    write_baseline(path, read_baseline(path))
    assert path.read_text().split() == written.split()


def test_an_update_waits_for_another_and_keeps_its_games(tmp_path):
    write_case(tmp_path / "cases", "ours")
    path = tmp_path / "known.yaml"
    command = [*MTGCONFORM, "run", "cases", "--baseline", path, "--update-baseline", "--trace"]
    with locked(path):
        run = subprocess.Popen(command, cwd=tmp_path, env=environment(), stdout=subprocess.PIPE, text=True)
        # So it has read the baseline once, and is at the end of its game.
        assert any(line.startswith('< {"type":"refused"') for line in run.stdout)
        with pytest.raises(subprocess.TimeoutExpired):
            run.wait(1)
        write_baseline(path, Baseline({("theirs", NOW): Entry("fail")}))
        run.terminate()  # which must not cost a finished run its update
    run.communicate()
    assert sorted(game for game, _ in read_baseline(path).entries) == ["ours", "theirs"]
    assert run.returncode == 143


def test_an_ascii_locale_writes_the_same_baseline(tmp_path):
    write_case(tmp_path / "règles", "a")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    mtgconform(tmp_path, "run", "règles", "--baseline", "a.yaml", "--update-baseline", **ascii_only)
    mtgconform(tmp_path, "run", "règles", "--baseline", "b.yaml", "--update-baseline")
    assert (tmp_path / "a.yaml").read_bytes() == (tmp_path / "b.yaml").read_bytes()
    assert read_baseline(tmp_path / "a.yaml").roots == {tmp_path / "règles"}
