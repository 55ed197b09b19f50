"""Each kind of ability gets a game in which it matters, so that a slip in it is found."""

import pytest

from support.exploring import SLIPPING, card_file
from support.running import mtgconform

IDLE = "Cycling {9}"
OPENING = "If this card is in your opening hand, you may begin the game with it on the battlefield."
# A card's text, and the words in it that the engine takes for others.
SLIPS = {
    "Evasive Bear": ("Flying\nMenace\nWither", "Wither", IDLE),
    "Wall Bear": ("Defender\nHaste\n{T}: You gain 1 life.", "Haste", IDLE),
    "Flank Bear": ("Flanking", "Flanking", IDLE),
    "Day Bear": ("Daybound\n{1}: You gain 11 life.", "11 life", "12 life"),
    "Fast Bear": ("Start your engines!\nMax speed — This creature gets +5/+1.", "+5/+1", "+5/+2"),
    "Host Bear": ("Bestow {2}\nEnchanted creature gets +6/+1.", "+6/+1", "+6/+2"),
    "Lord Bear": ("Commander creatures you control get +7/+1.", "+7/+1", "+7/+2"),
    "Crime Bear": ("Whenever you commit a crime, you gain 13 life.", "13 life", "14 life"),
    "Late Bear": (
        "At the beginning of your end step, if you discarded a card this turn, you gain 15 life.",
        "15 life",
        "16 life",
    ),
    "Empty Bear": (
        "If you would draw a card while your library has no cards in it, you win the game instead.",
        "win the game",
        "gain 1 life",
    ),
    "Cheap": (
        "This spell costs {1} less to cast if it targets a white creature.\nTap target creature.",
        "a white creature",
        "a Wall",
    ),
    "Push": ("Destroy target creature if it has mana value 1 or less.", "value 1 or", "value 2 or"),
    "Goad": ("Goad up to three target creatures. You gain 17 life.", "17 life", "18 life"),
    "Host": ("Amass Orcs 3, then you gain life equal to the amassed Army's power.", "Orcs 3", "Orcs 4"),
    # For these, the likeliest games and the props will not do.
    "Cave Bear": ("This creature gets +8/+1 as long as you control a Cave.", "+8/+1", "+8/+2"),
    "Sly Bear": ("Whenever a creature you control connives, you gain 19 life.", "19 life", "20 life"),
    "Open Bear": (
        "Play with the top card of your library revealed.",
        "the top card of your library revealed",
        "your hand revealed",
    ),
    "Early Bear": (OPENING, OPENING, IDLE),
    "Proud Bear": (
        "{1}: This creature becomes a Scout.\n{2}: If this creature is a Scout, you gain 21 life.",
        "21 life",
        "22 life",
    ),
    "Both": ("Choose one —\n• You gain 23 life.\n• Draw a card.\nEntwine {5}", "Entwine {5}", "Cycling {8}"),
    "Mind": (
        "Shuffle your library, then exile the top card of your library.",
        "exile the top card of your library",
        "draw a card",
    ),
}
POINTLESS = "This creature can't block.\nReach"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kinds")
    card_file(folder, **{name: text for name, (text, _, _) in SLIPS.items()}, **{"Idle Bear": POINTLESS})
    return folder


def statuses(folder, *flags):
    done = mtgconform(folder, "explore", "--cards", "AtomicCards.json", *flags)
    return {card["name"]: card["status"] for card in done.json["cards"]}


def test_a_right_engine_agrees_on_all_that_could_be_played(folder):
    assert statuses(folder) == dict.fromkeys(SLIPS, "agrees") | {"Idle Bear": "unsupported"}


def test_each_slip_is_found(folder):
    options = [f"--engine-option={right}={wrong}" for _, right, wrong in SLIPS.values()]
    found = statuses(folder, *SLIPPING, *options)
    assert found == dict.fromkeys(SLIPS, "differs") | {"Idle Bear": "unsupported"}


def test_a_case_does_not_say_what_is_offered_where_the_choices_limit_each_other(tmp_path):
    text = (
        "Return any number of creature cards with total mana value 4 or less from your graveyard to the "
        "battlefield."
    )
    slip = "--engine-option=the battlefield=your hand"
    mtgconform(tmp_path, "explore", "--cards", card_file(tmp_path, Raise=text), *SLIPPING, slip)
    case = (tmp_path / "explored" / "explored-raise.yaml").read_text()
    assert "pick:" in case
    assert "offered" not in case


def test_two_picks_that_an_engine_asks_for_at_once_are_no_difference(tmp_path):
    cards = card_file(tmp_path, Twice="Sacrifice a creature, then sacrifice a creature.")
    same = "--engine-option=a creature, then sacrifice a creature=two creatures"
    assert statuses(cards.parent, *SLIPPING, same) == {"Twice": "agrees"}


def test_a_case_with_several_picks_is_passed_by_a_right_engine_that_asks_for_them_at_once(tmp_path):
    cards = card_file(tmp_path, Toll="Sacrifice a creature, then sacrifice a creature. You gain 3 life.")
    merging = [*SLIPPING, "--engine-option=a creature, then sacrifice a creature=two creatures"]
    done = mtgconform(tmp_path, "explore", "--cards", cards, *merging, "--engine-option=3 life=4 life")
    assert "life" in done.json["cards"][0]["message"]
    assert mtgconform(tmp_path, "run", "explored", *merging).status == 0


def test_a_made_up_card_is_written_as_invented(tmp_path):
    cards = card_file(tmp_path, **{"Cave Bear": SLIPS["Cave Bear"][0]})
    mtgconform(tmp_path, "explore", "--cards", cards, *SLIPPING, "--engine-option=+8/+1=+8/+2")
    (cave,) = (tmp_path / "explored" / "cards").glob("made-up-cave-*.yaml")
    assert "invented: true" in cave.read_text()
    assert mtgconform(tmp_path, "run", "explored").status == 0
