"""Where the rules have changed, the suite has an old case and a new one that no engine can both pass."""

import re
from pathlib import Path

import pytest

from mtgconform._cases.suite import parse_case
from mtgconform._play.driver import play
from mtgconform._rules.catalogues import Catalogues
from support.meddling import Engine, bundled_cases

TODAY = "2026-04"

# Each old half, with today's half.
PAIRS = {
    **{
        f"{name}-{year}": name
        for year, names in {
            2008: (
                "blood-moon-entering-land",
                "burn-at-a-player-with-a-planeswalker",
                "changed-spell-makes-other-tokens",
                "copy-replacement-order",
                "exploration-lost-after-one-land",
                "exploration-replayed-after-two-lands",
                "one-jace-each",
                "phasing-out",
                "planeswalker-gained-ability",
                "second-jace-beleren",
                "source-after-combat-damage-is-assigned",
                "source-named-by-a-delayed-trigger",
                "source-named-by-a-waiting-shield",
                "tarfire-card-types",
                "two-different-jaces",
            ),
            2010: (
                "limited-deck-with-added-basic-lands",
                "one-mulligan",
                "short-sideboard",
                "shuffle-and-starting-player",
                "two-mulligans",
            ),
            2024: ("controller-runs-combat",),
        }.items()
        for name in names
    },
    "another-opponent-decides-on-the-cost-2014": "departed-player-pays-nothing",
    "later-mulligans-draw-fewer-2014": "second-mulligan-bottoms-one",
    "winning-makes-opponents-lose-2014": "winning-ends-the-game",
}


def verdicts_when_relabelled(id, edition):
    """The verdicts of a case's games once its `rules` name only that edition."""
    path = Path(bundled_cases()[id].path)
    label = f'rules: {{{edition}: ["100.1"]}}\n'
    text = re.sub(r"(?m)^rules:.*\n(?: .*\n)*", label, path.read_text(encoding="utf-8"))
    text = re.sub(r"shows: \[.*?\]", 'shows: ["100.1"]', text)
    case, engine = parse_case(re.sub(r"(?m)^examples:.*\n", "", text), path), Engine()
    assert min(case.rules) == edition
    return {play(case, game, edition, engine, engine.welcome).verdict for game in case.games}


def only_edition(id):
    (edition,) = bundled_cases()[id].rules.keys() - {"2026-06"}  # which carries on from today
    return edition


@pytest.mark.parametrize("id", [id for id in bundled_cases() if re.search(r"-20\d\d$", id)])
def test_an_old_half_passes_in_its_year_and_fails_today(id):
    edition = only_edition(id)
    assert id.endswith(edition[:4])
    assert verdicts_when_relabelled(id, edition) == {"pass"}
    assert verdicts_when_relabelled(id, TODAY) - {"pass"} == {"fail"}


@pytest.mark.parametrize(("old", "new"), PAIRS.items())
def test_todays_half_fails_in_the_old_edition(old, new):
    assert only_edition(new) == TODAY
    assert verdicts_when_relabelled(new, only_edition(old)) - {"pass"} == {"fail"}


def test_every_documented_conflict_has_a_scored_pair():
    cases, catalogues = bundled_cases(), Catalogues.bundled()
    conflicts = {
        (edition, rule.number)
        for edition in catalogues.editions
        for rule in catalogues[edition].documented
        if rule.change_note.startswith("Conflict")
    }
    paired = {
        (edition, number)
        for old, new in PAIRS.items()
        if not cases[old].contested and not cases[new].contested
        for edition, numbers in cases[old].rules.items()
        for number in numbers
    }
    assert len(conflicts) == 19
    assert conflicts - paired == set()
