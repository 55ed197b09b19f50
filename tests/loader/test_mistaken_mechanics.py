"""A mistake in a commander, a face, a token or a way to cast gets its fix."""

import pytest

from mtgconform._cases.suite import parse_case
from support.typed_cases import only_problem, retyped

BY, BEAR = "    by: Alex\n", "[Runeclaw Bear]\nsteps"


def bear(keys):
    return BEAR, f"[{{card: Runeclaw Bear, {keys}}}]\nsteps"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (BY, BY + "    using: overlode\n", "did you mean `overload`"),
        (BY, BY + "    using: kicker\n", "put `accept`"),
        (BY, BY + "    using: unlock\n", "it goes with `special`"),
        (BY, BY + "    using: zzz\n", "one of aftermath"),
        (BY, BY + "    face: Ice\n", "has only one"),
        (BY, BY + "    pay: [{pool: R}, {pool: G}]\n", "comes twice"),
        (BY, BY + "    shows: [100.1]\n", "does not cite `100.1`"),
        ("life: 20", "counters: {poison: 2}", "write `poison: 2`"),
        ("life: 20", "commander_damage: {Runeclaw Bear: 2}", "is no commander"),
        (*bear("commander: true"), "needs `variant: commander`"),
        (*bear("casts: 1"), "needs `commander: true`"),
        (*bear("transformed: true"), "has no back face"),
        (*bear("protector: Alex"), "only a battle"),
        ("[2 Mountain]", "[{token: Soldier}]", "needs `power` and `toughness`"),
        ("hand: [Lightning Bolt]", "hand: [Lightning Bolt, {token: Clue}]", "only on the battlefield"),
    ],
)
def test_the_message_names_the_fix(old, new, said):
    assert said in only_problem(retyped(old, new)).message


def test_a_card_with_two_faces_goes_by_its_first_or_by_both():
    text = retyped("[2 Mountain]", "[Garruk Relentless]")

    def targeting(name):
        return retyped("targets: [Runeclaw Bear]", f'targets: ["{name}"]', text)

    first, both = (
        targeting(name) for name in ("Garruk Relentless", "Garruk Relentless // Garruk, the Veil-Cursed")
    )
    assert parse_case(first).games == parse_case(both).games
    assert "goes by its first face" in only_problem(targeting("Garruk, the Veil-Cursed")).message


def test_a_token_that_only_a_keyword_names_is_no_misspelling():
    text = retyped("[2 Mountain]", '[{token: Clue, text: "{T}: Incubate 2."}]')
    text = retyped("      cards:", "      count: [{token: Incubator, is: 1}]\n      cards:", text)
    assert parse_case(text).games[0].steps[-1].counts[0].token == "Incubator"
