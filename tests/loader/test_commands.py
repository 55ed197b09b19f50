"""`validate` and `new`, and finding the files of a suite."""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest

from mtgconform._cases.suite import Suite, load_case
from mtgconform._input import InvalidInput
from support.running import invoke
from support.typed_cases import BOLT, retyped

OGRE = "format: 1\nname: Test Ogre\ntypes: [Creature]\npower: 2\ntoughness: 2\ninvented: true\n"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name: str, text: str) -> Path:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def called(id: str) -> str:
    return retyped("id: bolt", f"id: {id}")


def test_one_run_reports_every_invalid_file():
    write("a.yaml", BOLT)
    write("b.yaml", BOLT)
    write("c.yaml", retyped("hand:", "hnad:"))
    write("d.yaml", "")
    write("cards/ogre.yaml", OGRE.replace("power", "pwoer"))
    result = invoke("validate", ".")
    assert result.exit_code == 2
    places = [Path(line.split(": ")[1]).name for line in result.stderr.splitlines()]
    assert places == ["b.yaml:2:5", "c.yaml:9:5", "d.yaml:1:1", "ogre.yaml:4:1"]
    assert "duplicate id `bolt`, which a.yaml has too" in result.stderr
    assert "4 errors in 4 files" in result.stdout


def test_a_folder_gives_each_case_once_and_nothing_else():
    write("s/one.yml", called("one"))
    write("s/deep er/два.YAML", called("two"))
    write("s/rules/three.yaml", called("three"))
    for other in (
        "s/.github/ci.yaml",
        "s/notes.txt",
        "s/cards/theirs.yaml",
        "s/env/x.yaml",
        "s/env/pyvenv.cfg",
    ):
        write(other, "not: a case")
    Path("s/loop").symlink_to(".")
    os.mkfifo("s/pipe.yaml")
    suite = Suite([Path("s"), Path("s/one.yml"), Path("s/deep er")])
    assert [case.id for case in suite] == ["two", "one", "three"]


def test_a_suite_may_have_its_own_cards_and_they_count_in_its_digest():
    write("s/combat/a.yaml", BOLT.replace("Runeclaw Bear", "Test Ogre"))
    write("s/cards/ogre.yaml", OGRE)
    digest = Suite([Path("s")]).digest
    Path("s").rename("moved")
    Path("moved/combat/a.yaml").rename("moved/b.yaml")
    assert Suite([Path("moved")]).digest == digest
    Path("moved").rename("changed")
    write("changed/cards/ogre.yaml", OGRE.replace("power: 2", "power: 3"))
    assert Suite([Path("changed")]).digest != digest


@pytest.mark.parametrize("folder", ["Cards", "CARDS"])
def test_the_letter_case_of_a_cards_folder_does_not_matter(folder):
    write(f"suite/{folder}/bolt.yaml", OGRE.replace("Test Ogre", "Lightning Bolt"))
    write("suite/bolt.yaml", BOLT)
    (case,) = Suite([Path("suite")])
    assert [facts.types for facts in case.facts["2026-04"] if facts.name == "Lightning Bolt"] == [
        ("Creature",)
    ]


def test_a_card_in_the_wrong_folder_is_called_a_card():
    write("suite/cards/red/ogre.yaml", OGRE)
    write("suite/bolt.yaml", BOLT)
    with pytest.raises(InvalidInput, match=r"ogre.yaml:1:1: this reads as a card"):
        list(Suite([Path("suite")]))


def test_a_loyalty_that_differs_by_edition_must_be_stated():
    walker = "format: 1\nname: Walker\ntypes: [Planeswalker]\nloyalty: 3\neditions: {2008-10: {loyalty: 4}}"
    write("cards/walker.yaml", walker)
    text = retyped('2026-04: ["800.4a"]', '2008-10: ["212.6c"]')
    write("a.yaml", retyped("2 Mountain", "Walker", text))
    assert "another loyalty in 2008-10" in invoke("validate", "a.yaml").stderr
    write("a.yaml", retyped("2 Mountain", "{card: Walker, counters: {loyalty: 4}}", text))
    assert load_case(Path("a.yaml")).games[0].position.cards[1].counters == {"loyalty": 4}


def test_a_card_file_may_be_validated_by_itself():
    result = invoke("validate", str(write("cards/ogre.yaml", OGRE)))
    assert result.exit_code == 0
    assert "1 card or catalogue file checked" in result.stdout


@pytest.mark.parametrize(("path", "words"), [("csaes", "did you mean cases?"), ("cases", "no case files")])
def test_nothing_to_validate_is_an_error(path, words):
    Path("cases").mkdir()
    result = invoke("validate", path)
    assert result.exit_code == 2
    assert words in result.stderr


def test_an_ascii_locale_changes_nothing():
    write("мои кейсы/é.yaml", BOLT.replace("Alex", "Алёша").replace("Lightning Bolt", "Ring of Ma'rûf"))
    write("мои кейсы/ü.yaml", called("other").replace("by: Alex", "by: Алёша"))
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "mtgconform", "validate", "мои кейсы"]
    result = subprocess.run(command, env=os.environ | ascii_only, capture_output=True, text=True)
    assert result.returncode == 2
    assert "1 valid case (1 game), 1 error in 1 file" in result.stdout
    assert ".yaml:15:9: there is no player" in result.stderr


def test_a_weak_case_is_a_warning_that_only_strict_fails_on():
    write(
        "a.yaml",
        retyped("- resolve: all", "- {play: 1 Mountain, by: Bianca, refused: true}\n  - resolve: all"),
    )
    lenient, strict = invoke("validate", "a.yaml"), invoke("validate", "a.yaml", "--strict")
    assert (lenient.exit_code, strict.exit_code) == (0, 1)
    assert "warning: a.yaml:17: " in lenient.stdout
    assert strict.stdout == lenient.stdout


def test_a_large_selection_says_that_it_was_not_played():
    for number in range(51):
        write(f"{number}.yaml", called(f"case-{number}"))
    result = invoke("validate", ".")
    assert result.exit_code == 0
    assert "with over 50 cases that takes --strict" in result.stdout


def schema_of(path: Path) -> Path:
    line = path.read_text("utf-8").splitlines()[0]
    return path.parent / unquote(line.removeprefix("# yaml-language-server: $schema="))


def test_new_writes_a_valid_case_whose_schema_line_resolves():
    title = 'Emrakul, "the" end: {of} #all'
    assert invoke("new", "CR 212.6c", "my suite/Two Lands.yaml", "--edition", "2008-10").exit_code == 0
    assert invoke("new", "801.10", "my suite/range", "--title", title).exit_code == 0
    first, second = Path("my suite/Two Lands.yaml"), Path("my suite/range/emrakul-the-end-of-all.yaml")
    assert (load_case(first).id, load_case(first).rules) == ("two-lands", {"2008-10": ("212.6c",)})
    assert (load_case(second).title, load_case(second).rules["2026-04"]) == (title, ("801.10",))
    assert schema_of(first).samefile(schema_of(second))
    assert json.loads(schema_of(first).read_bytes())["title"] == "mtgconform case"


def test_new_never_overwrites():
    mine = write("rule-800-4a.yaml", "mine")
    result = invoke("new", "800.4a", str(mine))
    assert (result.exit_code, "already exists" in result.stderr) == (2, True)
    assert invoke("new", "800.4a").exit_code == 0
    assert mine.read_text() == "mine"
    assert load_case(Path("rule-800-4a-2.yaml")).id == "rule-800-4a-2"


def test_new_points_to_the_edition_that_has_the_rule():
    result = invoke("new", "212.6c")
    assert (result.exit_code, "--edition 2008-10" in result.stderr) == (2, True)
    assert not list(Path().iterdir())


def test_an_unedited_starting_case_is_valid_but_fails_strict():
    invoke("new", "800.4a")
    assert invoke("validate", ".").exit_code == 0
    result = invoke("validate", ".", "--strict")
    assert result.exit_code == 1
    assert "still those of the starting case" in result.stdout
