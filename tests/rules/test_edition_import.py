"""The rulebooks here are made up: they have the official layout and none of its words."""

import codecs
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtgconform._cards import Cards
from mtgconform._cases.suite import load_case
from mtgconform._rules import Catalogues
from mtgconform._rules.compare import compare
from mtgconform._rules.digests import digests_of, digests_text
from mtgconform._rules.importing import outline_of
from mtgconform._rules.official import parse_rulebook, read_rulebook

OLD = """100. Kettles
100.1. A kettle's water boils before anyone's tea is poured. See rule 720.1.
100.2. Biscuits are handed round to the left, one for each guest at the table.
100.3. Nobody may hum while the pot is brewing.
720. Teapots
720.1. A teapot is warmed first -- always.
720.1a Cracked teapots stay on the shelf.
     So do chipped ones.
Example: The blue teapot stays.
"""
NEW = """100. Kettles
100.1. A kettle’s water boils before anyone’s tea is poured. See rule 723.1.
100.2. Biscuits are handed round to the right, one for each guest at the table.
720. Saucers
720.1. Every cup stands on something flat.
723. Teapots
723.1. A teapot is warmed first—always.
723.1a Cracked teapots stay on the shelf.
     So do chipped ones.
Example: The blue teapot stays.
"""
CASE = """format: 1
id: {name}
title: Nothing happens
rules: {{{rules}}}
players: [{{name: Alex}}, {{name: Bianca}}]
steps:
  - expect: {{players: {{Alex: {{life: 20}}}}}}
"""


def rulebook(body, date="January 5, 2030"):
    contents = "Contents\n1. Tea\n100. Kettles\nGlossary\nCredits\n"
    glossary = "Glossary\n100.9. An entry that looks like a rule.\nCredits\n"
    return f"Tea Rules\nThese rules are effective as of {date}.\n{contents}1. Tea\n{body}{glossary}"


def between(old, new):
    return compared(parse_rulebook(rulebook(old)), parse_rulebook(rulebook(new)))


def compared(old, new):
    return compare(outline_of("2030-01", old), outline_of("2030-03", new), new)


def mtgconform(*arguments, cwd, **env):
    command = [sys.executable, "-m", "mtgconform", *arguments]
    return subprocess.run(command, cwd=cwd, env=os.environ | env, capture_output=True, text=True)


def write_case(folder, name, rules):
    path = folder / f"{name}.yaml"
    path.write_text(CASE.format(name=name, rules=rules))
    return path


@pytest.fixture
def books(tmp_path):
    (tmp_path / "old.txt").write_text(rulebook(OLD), encoding="utf-8")
    (tmp_path / "new.txt").write_text(rulebook(NEW, "March 1, 2030"), encoding="utf-8")
    write_case(tmp_path, "old", '2008-10: ["100.1"]')  # or each import would review the bundled suite
    return tmp_path


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_every_published_encoding_reads_alike(encoding, line_end, tmp_path):
    mark = codecs.BOM_UTF16_BE if encoding == "utf-16-be" else b""
    (tmp_path / "rules.txt").write_bytes(mark + rulebook(NEW).replace("\n", line_end).encode(encoding))
    book = read_rulebook(tmp_path / "rules.txt")
    assert list(book.rules) == ["100.1", "100.2", "720.1", "723.1", "723.1a"]
    assert book.rules["723.1"] == "A teapot is warmed first—always."
    assert book.rules["723.1a"].endswith("So do chipped ones.")
    assert (book.effective, book.sections["723"]) == ("2030-01-05", "Teapots")


def test_misprinted_numbers_are_read():
    book = parse_rulebook(rulebook("100. K\n100.1 One.\n100.1a. Two.\n100.b Three.\n100.2.Four.\n"))
    assert list(book.rules) == ["100.1", "100.1a", "100.1b", "100.2"]
    assert "read 100.b as 100.1b" in book.notes[0]


def test_renumbered_changed_added_and_removed():
    revision = between(OLD, NEW)
    assert revision.renumbered == {"720.1": "723.1", "720.1a": "723.1a"}
    assert (revision.changed, revision.added, revision.removed) == ({"100.2"}, {"720.1"}, {"100.3"})


@pytest.mark.parametrize(
    ("before", "after", "number"),
    [
        ("may hum", "may not hum", "100.3"),
        ("chipped", "painted", "720.1a"),
        ("blue teapot", "red teapot", "720.1a"),
        ("rule 720.1", "rule 100.2", "100.1"),
    ],
)
def test_one_word_is_a_change(before, after, number):
    assert between(OLD, OLD.replace(before, after)).changed == {number}


def test_a_quantity_is_not_taken_for_a_reference():
    assert between("100. K\n100.1. Use 100 cups.\n", "100. K\n100.1. Use 200 cups.\n").changed == {"100.1"}


def test_a_heading_changes_with_its_subrules():
    old = "100. K\n100.1. Milk\n100.1a It goes in first.\n"
    assert between(old, old + "100.1b Cream never does.\n").changed == {"100.1"}


def test_a_repeated_sentence_follows_its_own_heading():
    old = "100. K\n100.1. Milk\n100.1a It is optional.\n100.2. Sugar\n100.2a It is optional.\n"
    revision = between(old, "100. K\n100.1. Sugar\n100.1a It is optional.\n")
    assert revision.renumbered == {"100.2": "100.1", "100.2a": "100.1a"}
    assert revision.removed == {"100.1", "100.1a"}


def test_words_that_move_to_another_heading_have_changed():
    old = "100. K\n100.1. Milk\n100.1a It is optional.\n100.2. Sugar\n"
    assert "100.1a" in between(old, "100. K\n100.1. Milk\n100.2. Sugar\n100.2a It is optional.\n").changed


@settings(derandomize=True, max_examples=100, deadline=None)
@given(*[st.lists(st.lists(st.sampled_from(["tea", "cup", "pot"]), min_size=1, max_size=3), max_size=8)] * 2)
def test_only_the_same_words_carry_forward(old_rules, new_rules):
    old, new = (
        parse_rulebook(
            "100. K\n" + "".join(f"100.{n}. {' '.join(words)}.\n" for n, words in enumerate(rules, 1))
        )
        for rules in (old_rules, new_rules)
    )
    revision = compared(old, new)
    kept = {number: revision.successor(number) for number in old.rules.keys() - revision.removed}
    assert sorted([*kept.values(), *revision.added]) == sorted(new.rules)
    for number, successor in kept.items():
        assert number in revision.changed or old.rules[number] == new.rules[successor]
    assert not compared(old, old).changed


@pytest.mark.parametrize("earlier", [(), ("--previous", "old.txt"), ("--previous-edition", "2030-01")])
def test_cases_carry_forward_unless_a_rule_that_they_cite_changed(earlier, books):
    assert mtgconform("edition", "import", "old.txt", cwd=books).returncode == 0
    moved = write_case(books, "moved", "2030-01: [720.1, 100.1]")
    changed = write_case(books, "changed", "2030-01: [720.1, 100.2]")
    removed = write_case(books, "removed", "2030-01: [100.3]")
    reviewed = write_case(books, "reviewed", "2030-01: [100.2], 2030-03: [100.2]")
    done = mtgconform("edition", "import", "new.txt", *earlier, cwd=books)
    assert done.returncode == 0, done.stderr
    assert "720.1 -> 723.1" in done.stdout
    assert "changed.yaml: rule 100.2 of 2030-01 changed in 2030-03" in done.stdout
    assert "removed.yaml: rule 100.3 of 2030-01 was removed in 2030-03" in done.stdout
    assert " moved.yaml" not in done.stdout and "reviewed.yaml" not in done.stdout
    assert [load_case(path).rules.get("2030-03") for path in (moved, changed, removed, reviewed)] == [
        ("723.1", "100.1"),
        None,
        None,
        ("100.2",),
    ]
    written = (books / "rules" / "2030-03.yaml").read_text()
    assert not any(word in written for word in ("boils", "Biscuits", "warmed", "shelf", "blue"))


def test_an_imported_edition_inherits_gists_and_card_facts(books):
    old = "800. General\n800.4a Pour slowly.\n800.4b Stir the pot twice before pouring.\n"
    (books / "old.txt").write_text(rulebook(old, "July 18, 2014"))
    (books / "new.txt").write_text(rulebook(old.replace("4a", "4c").replace("twice", "once"), "May 1, 2015"))
    assert mtgconform("edition", "import", "new.txt", "--previous", "old.txt", cwd=books).returncode == 0
    own = Catalogues.for_paths([books])
    assert own.rule("2015-05", "800.4c").gist == own.rule("2014-07", "800.4a").gist
    assert (own.rule("2015-05", "800.4b").documented, own.rule("2015-05", "800.4b").gist) == (True, "")
    assert own.carry_forward({"2014-07": ["801.2"]}).review[0].reason == "removed"
    assert Cards.for_paths([books]).facts("Jace Beleren", "2015-05").supertypes == ()
    listed = mtgconform("edition", "list", cwd=books, MTGCONFORM_RULES="rules")
    assert "2015-05  2 rules, 2 documented, follows 2014-07" in listed.stdout


def test_digests_are_made_as_stored_catalogues_have_them():
    book = parse_rulebook(rulebook("100. K\n100.1. Milk\n100.1a It goes in first. See rule 100.1.\n"))
    assert digests_text(digests_of(book)) == (
        "100.1=EGLpY/HkEGLpY/HkprL3Kz41mVgam74tUoR3OehE 100.1a:NWbhJDwVk6Sj8xkEFjh5xHT4UyAPzvkHE/HLwXI8"
    )


def test_a_reviewed_change_carries_cases_and_gists_and_outlasts_another_import(books):
    for text in ("old.txt", "new.txt"):
        mtgconform("edition", "import", text, cwd=books)
    old, new = books / "rules" / "2030-01.yaml", books / "rules" / "2030-03.yaml"
    old.write_text(old.read_text() + 'gists: {"100.2": Biscuits go round., "720.1": Warm it.}\n')
    new.write_text(
        new.read_text().replace("  renumbered:", '  reviewed: {"100.2": Either way.}\n  renumbered:')
    )
    case = write_case(books, "biscuits", "2030-01: [100.2]")
    done = mtgconform("edition", "import", "new.txt", "--force", cwd=books)
    assert "1 case of 2030-01 carried forward" in done.stdout
    assert load_case(case).rules["2030-03"] == ("100.2",)
    later = Catalogues.for_paths([books])["2030-03"]
    assert [later.rule(n).gist for n in ("100.2", "723.1", "720.1")] == ["Biscuits go round.", "Warm it.", ""]


def test_damaged_digests_are_named(books):
    mtgconform("edition", "import", "old.txt", cwd=books)
    old = books / "rules" / "2030-01.yaml"
    old.write_text(old.read_text()[:-5])
    done = mtgconform("edition", "import", "new.txt", cwd=books)
    assert (done.returncode, "2030-01.yaml: `720.1a:" in done.stderr) == (2, True), done.stderr


def test_a_catalogue_is_replaced_only_by_force(books):
    (books / "rules").mkdir()
    target = books / "rules" / "2030-01.yaml"
    target.write_text('format: 1\nedition: 2030-01\nsections: {"100": {title: Mine, rules: "100.1"}}\n')
    assert "Nothing written" in mtgconform("edition", "import", "old.txt", cwd=books).stdout
    assert "Mine" in target.read_text()
    mtgconform("edition", "import", "old.txt", "--force", cwd=books)
    assert "Kettles" in target.read_text()


@pytest.mark.parametrize(
    ("content", "arguments", "said"),
    [
        (b"%PDF-1.7", (), "TXT version"),
        (b"<html>Not found</html>", (), "no numbered rules"),
        (b"100. K\n100.1. Tea.", (), "--edition YYYY-MM"),
        (b"100. K\n100.1. Tea.", ("--edition", "../x"), "year and month"),
        (rulebook(OLD).encode(), ("--previous-edition", "2014-07"), "has no digests"),
        (rulebook(OLD).encode(), ("--previous", "new.txt"), "give the newer file first"),
    ],
)
def test_bad_input_is_named(content, arguments, said, books):
    (books / "given.txt").write_bytes(content)
    done = mtgconform("edition", "import", "given.txt", *arguments, cwd=books)
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr
    assert not (books / "rules").exists()


def test_a_download_that_was_cut_short_is_refused(books):
    whole = rulebook(NEW).replace("Contents\n", "Contents\n723. Teapots\n")
    (books / "cut.txt").write_text(whole[: whole.index("720.1. Every")], encoding="utf-8")
    done = mtgconform("edition", "import", "cut.txt", cwd=books)
    assert (done.returncode, (books / "rules").exists()) == (2, False)
    assert "cut short: its rules stop in section 100, and its contents go on to 723" in done.stderr
