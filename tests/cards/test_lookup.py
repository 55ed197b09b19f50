import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtgconform._cards import Cards, fold, slug
from mtgconform._cards.storage import read_card
from mtgconform._errors import CommandError
from mtgconform._rules import Catalogues

BUNDLED = Cards.bundled()
OWN = "format: 1\nname: {name}\ntypes: [Creature]\npower: 9\ntoughness: 9\n"


def own_cards(folder, content, name="mine.yml"):
    (folder / "cards").mkdir(exist_ok=True)
    (folder / "cards" / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Cards.for_paths([folder / "deep" / "case.yaml"])


def test_each_bundled_card_is_valid_and_found_by_its_name():
    assert len(BUNDLED.files) > 200
    for path in BUNDLED.files:
        card = read_card(path, Catalogues.bundled())
        assert path.stem == slug(card.name)
        assert BUNDLED.find(card.name) == card
        assert "(" not in card.today.text, f"{path} has reminder text"


@pytest.mark.parametrize(
    "typed",
    [
        "RING OF MA'RÛF",
        "Ring of Ma’ruf",
        unicodedata.normalize("NFD", "Ring of Ma'rûf"),
        "Ring\u00a0of  Ma'ruf ",
    ],
)
def test_a_name_as_typed(typed):
    assert BUNDLED.find(typed).name == "Ring of Ma'rûf"


def test_old_and_whole_names():
    assert BUNDLED.find("Æthersnatch").name == "Aethersnatch"
    assert BUNDLED.find("Garruk Relentless // Garruk, the Veil-Cursed").name == "Garruk Relentless"
    assert BUNDLED.find("Garruk Relentless // Forest") is None


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Emrakul the Promised End", "Emrakul, the Promised End"),
        ("Grizly Bears", "Grizzly Bears"),
        ("Zzq", None),
    ],
)
def test_a_misspelt_name_is_not_found_but_guessed(typed, meant):
    assert (BUNDLED.find(typed), BUNDLED.nearest(typed)) == (None, meant)


def test_facts_follow_the_edition():
    assert BUNDLED.facts("Jace Beleren", "2008-10").supertypes == ()
    assert BUNDLED.facts("Jace Beleren", "2026-04").supertypes == ("Legendary",)
    assert [BUNDLED.overridden("Jace Beleren", edition) for edition in ("2008-10", "2026-04")] == [
        True,
        False,
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["Grizzly Bears", '"Grizzly Bears"  # mine', '"Grizzly\\x20Bears"'])
def test_a_suites_own_card_comes_first_whatever_its_file_is_called(name, encoding, tmp_path):
    cards = own_cards(tmp_path, OWN.format(name=name).replace("\n", "\r\n").encode(encoding))
    assert cards.find("grizzly bears").today.power == "9"
    assert cards.find("Forest").name == "Forest"


def test_an_engines_own_cards_folder_is_left_alone(tmp_path):
    cards = own_cards(tmp_path, "name: Forest\nscript: !mana G\n", name="forest.yaml")
    assert cards.find("Forest") == BUNDLED.find("Forest")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("colours: [red]", "colors"),
        ("editions: {2008-11: {power: 1}}", "nearest is 2008-10"),
        ("mana_cost: 2G", ""),
    ],
)
def test_a_bad_card_file_gets_a_located_error(line, said, tmp_path):
    with pytest.raises(CommandError, match=rf"mine.yml:6:\d+: .*{said}"):
        own_cards(tmp_path, OWN.format(name="Tea Golem") + line).find("Tea Golem")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text())
def test_any_name_gives_a_safe_file_name(name):
    assert slug(name).replace("-", "").isalnum()
    assert fold(unicodedata.normalize("NFD", name)) == fold(unicodedata.normalize("NFC", name))


@pytest.mark.parametrize(
    ("more", "colors"),
    [
        ("", ("white", "red")),
        ("text: Target creature becomes colorless.", ("white", "red")),
        ("text: Devoid", ()),
        ("text: Mine is colorless.", ()),
        ("colors: []", ()),
        ("colors: [blue]", ("blue",)),
    ],
)
def test_colors_that_are_left_out_are_those_of_the_cost(tmp_path, more, colors):
    cards = own_cards(tmp_path, OWN.format(name="Mine") + 'mana_cost: "{X}{R}{2/W}"\n' + more)
    assert cards.find("Mine").today.colors == colors


def test_a_card_typed_without_capitals_and_saved_by_notepad(tmp_path):
    typed = 'format: 1\nname: Shock\nmana_cost: "{x}{r}"\ntypes: [instant]\nsubtypes: [arcane]'
    card = own_cards(tmp_path, typed, name="shock.yaml.txt").find("Shock").today
    assert (card.mana_cost, card.colors) == ("{X}{R}", ("red",))
    assert (card.types, card.subtypes) == (("Instant",), ("Arcane",))


def test_a_changed_card_without_its_format_is_not_passed_over(tmp_path):
    with pytest.raises(CommandError, match="format"):
        own_cards(tmp_path, "name: Shock\ntypes: [Instant]\ntext: Draw a card.").find("Shock")
