"""Files as people type and save them: harmless differences vanish, and slips get a place and a fix."""

import codecs
import unicodedata

import pytest

from mtgconform._cases.suite import parse_case
from mtgconform._input import InvalidInput
from support.typed_cases import BOLT, meaning, only_problem, retyped

CLEAN = parse_case(BOLT)


@pytest.mark.parametrize(
    "content",
    [
        BOLT.replace("\n", "\r\n").encode(),
        BOLT.replace("\n", "\r").encode(),
        BOLT.replace("\n", "\r\n", 3).replace("s:\n", "s:\r").encode(),
        BOLT.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + BOLT.replace("\n", "\r\n").encode("utf-16-le"),
        codecs.BOM_UTF16_BE + BOLT.encode("utf-16-be"),
        BOLT.encode("utf-32"),
        BOLT.rstrip().encode(),
        (BOLT + "\t\n...\n").encode(),
        BOLT.replace(" ", "\xa0").encode(),
    ],
    ids=["crlf", "cr", "mixed", "bom", "utf-16-le", "utf-16-be", "utf-32", "no-end", "tab-line", "no-break"],
)
def test_another_way_of_saving_is_the_same_case(content):
    assert parse_case(content) == CLEAN


def test_a_document_marker_or_comment_does_not_change_the_digest():
    assert parse_case(f"---\n# A comment\n{BOLT}").digest == CLEAN.digest
    assert parse_case(retyped("life: 20", "life: 19")).digest != CLEAN.digest


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"800.4a"', "800.4a"),
        ('"800.4a"', "800.4a."),
        ('"800.4a"', "CR 800.4a"),
        ('"800.4a"', "800.4\N{CYRILLIC SMALL LETTER A}"),
        ("life: 20", 'life: "20"'),
        ("life: 20", "life: 020"),
        ("[Lightning Bolt]", "[lightning  BOLT]"),
        ("2 Mountain", "2x Mountain"),
        ("targets: [Runeclaw Bear]", "targets: [bianca’s runeclaw bear]"),
        ("by: Alex", "by: alex\n    refused: No"),
    ],
)
def test_another_spelling_means_the_same(old, new):
    text = retyped(old, new)
    clean = retyped("by: Alex", "by: Alex\n") if "\n" in new else BOLT
    assert meaning(parse_case(text)) == meaning(parse_case(clean))


@pytest.mark.parametrize(
    "typed", ["Ring of Ma'ruf", "RING OF MA’RÛF", unicodedata.normalize("NFD", "Ring of\xa0Ma'rûf")]
)
def test_a_card_is_found_however_its_name_is_typed(typed):
    case = parse_case(BOLT.replace("Lightning Bolt", typed))
    assert case.games[0].position.cards[0].name == "Ring of Ma'rûf"


def test_rule_numbers_are_the_text_that_was_typed():
    case = parse_case(retyped('"800.4a"', "801.10, 702.100, 801.1, 800.4\N{CYRILLIC SMALL LETTER ES}"))
    assert case.rules["2026-04"] == ("801.10", "702.100", "801.1", "800.4c")


@pytest.mark.parametrize("cost", ["+2", "-7", "0"])
def test_a_loyalty_cost_is_the_text_that_was_typed(cost):
    case = parse_case(retyped("cast: Lightning Bolt", f"activate: Lightning Bolt\n    ability: {cost}"))
    assert case.games[0].steps[0].action.ability == cost


@pytest.mark.parametrize("name", ["No", "On", "true", "null", "007", "1e3", "Борис"])
def test_a_player_may_be_called_what_yaml_would_take_for_something_else(name):
    game = parse_case(BOLT.replace("Alex", name)).games[0]
    assert (game.position.players[0].name, game.steps[0].by) == (name, "p1")


SLIPS = [
    # What is retyped, as what, where the error is, and words of its message.
    ("[Lightning Bolt]", "[Emrakul, the Promised End]", (9, 12), 'quote it: "Emrakul, the Promised End"'),
    ("[2 Mountain]", "[Swamp, 2 Jace, Memory Adept]", (10, 26), 'quote it: "2 Jace, Memory Adept"'),
    ("[2 Mountain]", "[{card: Jace, Memory Adept}]", (10, 32), 'quote it: "Jace, Memory Adept"'),
    (
        "Runeclaw Bear: {zone: graveyard}",
        "{Jace, Memory Adept: {zone: hand}}",
        (20, 10),
        '"Jace, Memory Adept"',
    ),
    (" [2 Mountain]", "\n    - Circle of Protection: Red", (11, 7), 'quote it: "Circle of Protection: Red"'),
    ("[2 Mountain]", "[Circle of Protection: Red]", (10, 19), 'quote it: "Circle of Protection: Red"'),
    ("cast: Lightning Bolt", "cast: Circle of Protection: Red", (14, 31), '"Circle of Protection: Red"'),
    ("Runeclaw Bear: {", "Circle of Protection: Red: {", (20, 34), "quote it"),
    ("- resolve: all", "- {tap_for_mana: Fog, by: Alex, mana: {R}}", (17, 42), 'quote it: "{R}"'),
    ("life: 20", "mana: {2}{U}", (8, 12), 'quote it: "{2}{U}"'),
    ("kills a bear", "kills: a bear", (3, 28), "quote it"),
    ("hand:", "hnad:", (9, 5), "unknown key `hnad`; did you mean `hand`?"),
    ("title:", "titel:", (3, 1), "did you mean `title`?"),
    ("- cast:", "- csat:", (14, 5), "did you mean `cast`?"),
    ("- resolve: all", "- advance: main1", (17, 14), "did you mean `main-1`?"),
    ("- resolve: all", "  resolve: all", (17, 5), "`resolve` doesn't go with `cast`"),
    ("- resolve: all", "- resolve", (17, 5), "must be a mapping"),
    ("- resolve: all", "- by: Alex", (17, 5), "a step needs one of cast, play"),
    ("    by: Alex\n", "", (14, 5), "lacks `by`"),
    ("zone: graveyard", "zone: Graveyard", (20, 31), "did you mean `graveyard`?"),
    ("zone: graveyard", "zone:graveyard", (20, 25), "space after the colon"),
    ("zone: graveyard", "tapped: maybe", (20, 33), "must be true or false"),
    ("[Lightning Bolt]", "[Lightening Bolt]", (9, 12), "did you mean `Lightning Bolt`?"),
    ("[Lightning Bolt]", "Lightning Bolt", (9, 11), "write [Lightning Bolt]"),
    ("by: Alex", "by: Alxe", (15, 9), "did you mean `Alex`?"),
    ("targets: [Runeclaw Bear]", "targets: [Runeclaw Bears]", (16, 15), "did you mean `Runeclaw Bear`?"),
    ("Runeclaw Bear: {", "Runeclaw: {", (20, 9), "did you mean `Runeclaw Bear`?"),
    ("2026-04", "2026-4", (5, 3), "the nearest is 2026-04"),
    ("800.4a", "212.6c", (5, 13), "no rule 212.6c; 2008-10 has that number"),
    ("800.4a", "800.99", (5, 13), "edition 2026-04 has no rule 800.99"),
    ("life: 20", "life: ２０", (8, 11), "must be a whole number"),
    ("life: 20", "life: 20.5", (8, 11), "must be a whole number"),
    ("life: 20", "life:", (8, 5), "`life` has no value"),
    ("id: bolt", "id: My Bolt", (2, 5), "small letters, digits and single hyphens"),
    ("id: bolt", 'id: "bolt\\n"', (2, 5), "match"),
    ("life: 20", "life: 20\n    life: 21", (9, 5), "duplicate key `life`"),
    ("steps:", "---\nsteps:", (13, 1), "second document"),
    ("    life", "\tlife", (8, 1), "a tab"),
    ("    life", "   life", (8, 4), "fix its indent"),
    ("format: 1", "```yaml\nformat: 1", (1, 1), "Markdown fence"),
    ("graveyard}\n", "graveyard}\n```\n", (21, 1), "Markdown fence"),
    ("steps:", "<<<<<<< HEAD\nsteps:", (13, 1), "merge conflict"),
    ("title: ", 'title: "', (3, 8), "quot"),
    ("[2 Mountain]", "[2 Mountain", None, "bracket that opens on line 10"),
    ("format: 1", "format: 2\nnovelty: 1", (1, 9), "format 2 is newer"),
    ("a bear", "a \x1b[31mbear", (3, 31), "control character (U+001B)"),
    ("life: 20", "life: 1234567890123456", (8, 11), "over 15 digits"),
    ("2 Mountain", "1001 Mountain", (10, 19), "1,000 copies"),
    ("2 Mountain", "600 Mountain, 600 Mountain", (10, 33), "1,000 copies"),
    ("2 Mountain", "9" * 5000 + " Mountain", (10, 19), "1,000 copies"),
    ("players:\n", "players:\n" + "".join(f"  - name: P{n}\n" for n in range(31)), (7, 3), "limit of 32"),
    ("[2 Mountain]", "[" * 100_000, None, "nested deeper"),
    ("[2 Mountain]", "[" * 30 + "]" * 30, (10, 47), "nested deeper"),
    ("[2 Mountain]", "[" + "a," * 50_000 + "]", None, "50,000 nodes"),
    ("a bear", "a" * 256 * 1024, (1, 1), "256 KB"),
    ("[2 Mountain]", "&lands [2 Mountain]", (10, 18), "anchors"),
    ("[2 Mountain]", "*lands", (10, 18), "aliases"),
    ("life: 20", "life: !!int 20", (8, 11), "tags"),
    ("life: 20", "[life]: 20", (8, 5), "a key must be plain text"),
]


@pytest.mark.parametrize(("old", "new", "place", "words"), SLIPS, ids=[slip[1][:30] for slip in SLIPS])
def test_a_slip_is_an_error_with_its_place_and_mend(old, new, place, words):
    with pytest.raises(InvalidInput) as raised:
        parse_case(retyped(old, new))
    problems = raised.value.problems
    assert any(words in problem.message for problem in problems), problems
    if place:
        assert [(problem.line, problem.column) for problem in problems] == [place]


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (b"", 1, "empty"),
        (b"# only a comment\n---\n", 1, "empty"),
        (retyped("a bear", "Bianca’s bear").replace("\n", "\r\n").encode("cp1252"), 3, "cp1252"),
        (b"format: 1\0", 1, "a NUL byte"),
        (BOLT.encode("utf-16")[:-1], 20, "damaged"),
        (b"name: CI\non: push\n", 1, "some other kind of file"),
        (b"- a\n- list\n", 1, "must be a mapping"),
    ],
)
def test_a_file_that_is_no_case_says_why(content, line, words):
    problem = only_problem(content)
    assert problem.line == line
    assert words in problem.message


def test_a_name_with_a_comma_gets_its_mend_even_without_the_cards_facts():
    with pytest.raises(InvalidInput, match='quote it: "Thalia, Guardian of Nowhere"'):
        parse_case(retyped("2 Mountain", "Swamp, Thalia, Guardian of Nowhere"))


def test_a_reference_split_at_its_comma_says_to_quote_it():
    text = retyped("2 Mountain", '"Jace, Memory Adept"')
    problem = only_problem(retyped("targets: [Runeclaw Bear]", "targets: [Jace, Memory Adept]", text))
    assert 'quote it: "Jace, Memory Adept"' in problem.message


def test_the_largest_sizes_allowed_load():
    players = "players:\n" + "".join(f"  - name: P{n}\n" for n in range(30))
    text = retyped("players:\n", players, retyped("2 Mountain", "1000 Mountain"))
    position = parse_case(retyped("life: 20", f"life: {'9' * 15}", text)).games[0].position
    assert len(position.players) == 32
    assert sum(card.name == "Mountain" for card in position.cards) == 1000
