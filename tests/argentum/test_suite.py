"""Bundled cases on a real Argentum, through the command. These need ARGENTUM_HOME."""

from support.optional import needs_argentum
from support.running import mtgconform

pytestmark = needs_argentum

VERDICTS = {
    "one-land-a-turn": "pass",  # a refusal, taken back
    "explore-finds-a-nonland/binned": "pass",  # its yes is the protocol's no
    "explore-finds-a-nonland/kept": "pass",
    "naru-meha-copy-keeps-mode": "pass",  # a modal copy keeps its target
    "team-loses-when-all-have-lost": "pass",  # one winner stands for the team
    "ability-on-the-stack-is-not-a-spell": "pass",  # the processor alone would accept the target
    "splice-adds-to-a-spells-text": "pass",
    "gift-is-given-if-promised/promised": "pass",  # its modes are the protocol's yes and no
    "gift-is-given-if-promised/not promised": "pass",
    "only-the-controller-sees-a-face-down-permanent": "pass",  # read from each player's view
    "fiery-gambit-choose-after-each-flip/stops": "pass",  # scripted coins
    "fiery-gambit-choose-after-each-flip/wins twice": "pass",
    "fiery-gambit-choose-after-each-flip/loses the second": "fail",
    "text-applies-before-bonuses": "pass",  # one question of Argentum's has both words
    "active-player-is-whose-turn-it-is": "fail",
    "controller-sees-ponder": "pass",  # the cards are shown in the question, not in the state
    "foraging-sacrifices-the-food/cards": "pass",  # Argentum asks for the way first
    "foraging-sacrifices-the-food/food": "pass",
    "each-source-deals-its-own-amount": "pass",  # its targets are in another order than the text's
    "ante-stays-in-the-game": "unsupported",
}


def test_the_adapter_neither_adds_a_fault_nor_hides_one(tmp_path):
    arguments = (
        "run",
        "--engine",
        "argentum",
        "--jobs",
        "1",
        *sorted({game.split("/")[0] for game in VERDICTS}),
    )
    run = mtgconform(tmp_path, *arguments, XDG_CACHE_HOME=str(tmp_path / "cache"))
    assert (run.status, run.verdicts) == (1, VERDICTS)
    assert "priority: expected Bianca, got Alex" in run.result("active-player-is-whose-turn-it-is")["message"]
