"""Bundled cases on a real XMage, through the command. These need XMAGE_HOME."""

import os
from pathlib import Path

from support.optional import needs_xmage
from support.running import mtgconform

RIGHT = (
    "pyroclasm-range-1",
    "mind-control-player-leaves",
    "skip-a-turn-then-untap",  # a question between two turns
    "chosen-source-is-a-spell",  # XMage stores another id than the one that it offered
    "land-cannot-be-played-during-resolution",  # XMage offers a land and then skips it
    "cast-copy-of-a-card-is-a-spell",  # the copy is in no zone in XMage
    "adding-hybrid-symbol-gives-one-half",  # XMage lists mana symbols, not colours
    "bestowed-aura-becomes-a-creature",  # XMage goes on naming the host
    "revealed-hands-are-seen-by-all",  # XMage shows them anew whenever it applies effects
    "first-optional-target-may-be-left-out",  # the protocol leaves no gap for it
    "echo-is-due-once-for-a-summoning-sick-creature",  # XMage records echo as paid or not
    "commander-is-taken-out-of-the-deck",  # XMage wants it in the sideboard
)


@needs_xmage
def test_the_adapter_neither_adds_a_fault_nor_hides_one(tmp_path):
    wrong = "furnace-of-rath-stops-at-range"
    home = f"home={Path(os.environ['XMAGE_HOME']).expanduser().absolute()}"
    arguments = ("run", "--engine", "xmage", "--engine-option", home, "--jobs", "1", *RIGHT, wrong)
    run = mtgconform(tmp_path, *arguments, XDG_CACHE_HOME=str(tmp_path / "cache"), XMAGE_HOME="")
    verdicts = run.verdicts
    assert (run.status, verdicts.pop(wrong)) == (1, "fail")
    assert "expected 17, got 14" in run.result(wrong)["message"]
    assert {case.partition("/")[0] for case in verdicts} == set(RIGHT)
    assert set(verdicts.values()) == {"pass"}
    assert len(list((tmp_path / "cache/mtgconform/xmage").iterdir())) == 1
    assert not (tmp_path / "db").exists()
