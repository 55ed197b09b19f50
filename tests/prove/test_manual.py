"""The faults that docs/proving.md shows work as they are written."""

import re

from support.manuals import blocks, page
from support.running import mtgconform

# The reference engine, with one more module of faults.
ENGINE = """
from mtg_reference import faults
from mtg_reference.adapter import ReferenceAdapter

faults.__path__.append("more")
import mtg_reference.faults.from_the_manual
"""


def verdicts(folder, fault, *flags):
    run = ("run", "pyroclasm-range-1", "--edition", "2026-04", "--engine-option", f"fault={fault}")
    return set(mtgconform(folder, *run, *flags).verdicts.values())


def test_a_case_catches_the_fault_that_is_written_there(tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "more/from_the_manual.py").write_text(blocks(page("docs/proving.md"), "python")[-1])
    (tmp_path / "mine.py").write_text(ENGINE)
    assert verdicts(tmp_path, "range-is-one-too-wide", "--engine", "mine:ReferenceAdapter") == {"fail"}


def test_a_case_catches_the_mutant_that_is_named_there(tmp_path):
    [fault] = set(re.findall(r"queries\.influence:[\w:-]+", page("docs/proving.md")))
    assert verdicts(tmp_path, fault) == {"fail"}
