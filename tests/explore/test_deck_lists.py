"""Lists of cards, as deck builders export them."""

import pytest

from mtgconform._explore.deck_lists import names_in

AZUSA = "Azusa, Lost but Seeking"
KNOWN = {"Shock", "Fire // Ice", AZUSA, "Hazmat Suit (Used)"}


def read(folder, text):
    (folder / "deck").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    return names_in(folder / "deck", KNOWN.__contains__)


@pytest.mark.parametrize("name", [*sorted(KNOWN), "No Such Card"])
@pytest.mark.parametrize(
    "line",
    [
        "{}",
        '"{}"',
        "- {}",
        "4\t{}",
        "4× {}",
        "{} x4",
        "SB: 2 [M10:146] {}",
        "1 {} (PLST) M12-173 *F*",
        "1x {} (m12) 173 [Ramp] ^Have,#37d67a^",
        "4 {} <showcase> [M21] (F)",
        "1 {} #cheap",
        "4 {}|M10|1",
    ],
)
def test_what_stands_round_a_name_is_dropped(tmp_path, line, name):
    assert read(tmp_path, f"Creatures (12)\n{line.format(name)}\n\nLands: 24\nMaybeboard\n") == [name]


@pytest.mark.parametrize(
    "text",
    [
        f"[metadata]\nName=Mine\n[Main]\n1 Fire/Ice\n1 {AZUSA}",
        f'Count,Name,Edition\n4,Fire // Ice,MH2\n,,\n\n1,"{AZUSA}",CHK\n',
        f"sep=;\nMy deck;\n;\nCard Name;Count\nFire / Ice;4\n{AZUSA};1\n",
        f'<Deck>\n<Cards Quantity="4" Name="Fire/Ice" />\n<card number="1" name="{AZUSA}"/>\n</Deck>',
    ],
)
def test_whole_files(tmp_path, text):
    assert read(tmp_path, text) == ["Fire // Ice", AZUSA]


def test_an_empty_file_has_no_names(tmp_path):
    assert read(tmp_path, "\n") == []
