"""Which plots to try first for an ability.

A cue is a pattern that is looked for in the ability's text and tree. The other plots are tried afterwards, so
a new wording that waits for one of these things needs nothing here.
"""

from typing import NamedTuple

from . import activations, combats, plots, using
from .scene import Plot


class Occasion(NamedTuple):
    cue: str
    plot: Plot


_PUMP, _GAIN, _DRAW = r"gets \+3/\+3", r"^You gain \d life", r"^Draw a card\."
OCCASIONS = (
    Occasion(
        r"Static\(.*(Pump|Set[A-Z]|Gain|Lose|Types|Colou?r|Control|_Has)|[Cc]hangeling|[Dd]evoid",
        plots.stands,
    ),
    Occasion(
        r"ChapterReached|[Vv]anishing|[Ff]ading|[Ee]cho|[Cc]umulative|[Rr]ead ahead|[Rr]ebound", plots.ages
    ),
    Occasion(r"[Ff]lash\b", plots.arrives_in_upkeep),
    Occasion(r"be countered|[Ss]plit second", plots.is_countered),
    Occasion(r"turned face up", using.is_turned_up),
    Occasion(r"cycle", plots.is_cycled),
    Occasion(r"[Mm]adness|discards? (a|one|this)|you to discard", plots.is_discarded),
    Occasion(r"[Mm]iracle", plots.is_drawn),
    Occasion(r"(second|third|first|more than one) \w* ?spell|[Ff]lurry", plots.arrives_twice),
    Occasion(r"from your graveyard(?!.*Triggered)", plots.is_played_from("graveyard")),
    Occasion(r"from the top of your library", plots.is_played_from("library")),
    Occasion(r"additional land|play lands", plots.plays_lands),
    Occasion(r"MayBePlayed", plots.plays_what_was_exiled),
    Occasion(r"targets (this|it)|Heroic|Valiant", plots.done_to(_PUMP)),
    Occasion(
        r"\benters?\b|\bcasts?\b|Casts|Enter|CostChange|'stack'|Moves\(None, In\('battlefield", plots.arrives
    ),
    Occasion(r"Static\(.*Activated", activations.use_what_it_grants),
    Occasion(r"beginning of (combat|each combat)|begin-combat", plots.combat_begins),
    Occasion(r"upkeep|draw step|main phase", plots.upkeep_comes),
    Occasion(r"end step|end of combat", plots.turn_ends),
    Occasion(r"untap step|becomes untapped|Untap\b", plots.untaps),
    Occasion(
        r"\bdies?\b|graveyard from|leaves the|[Ii]ndestructible|Destroy\b|Regenerat|Moves\(In\('battlefield",
        plots.dies,
    ),
    Occasion(r"this \w+ (is put into|leaves)", plots.is_destroyed_itself),
    Occasion(r"sacrifices? (a|an|another|one)\b", plots.is_sacrificed),
    Occasion(r"[Hh]aste", combats.attacks_at_once),
    Occasion(r"attacks each|Must(Attack)|[Gg]oad", combats.holds_back),
    Occasion(r"be blocked.*by|CantBeBlocked\(those|CantBeAttached|blocked by a", combats.blocks_it),
    Occasion(r"can't block \w|can block only|blocks an? \w+ |Undamaged", combats.is_blocked_by_it),
    Occasion(r"[Rr]each|flying", combats.blocks("^Flying$")),
    Occasion(r"[Tt]rample|[Ff]irst strike|Strikes|dealt damage by", combats.is_blocked_by("small")),
    Occasion(
        r"[Bb]locked|[Dd]eathtouch|[Ww]ither|[Ii]nfect|damage to a creature", combats.is_blocked_by("big")
    ),
    Occasion(
        r"[Mm]enace|[Rr]ampage|more creatures|more than one creature", combats.is_blocked_by("big", "small")
    ),
    Occasion(
        r"[Aa]ttack|[Dd]amage|[Vv]igilance|[Dd]efender|[Ll]ifelink|[Tt]oxic|becomes tapped", combats.attacks
    ),
    Occasion(r"[Aa]ttack", combats.attacks_in_company),
    Occasion(r"[Bb]lock", combats.blocks("big")),
    Occasion(r"additional creature|any number of creatures", combats.blocks("small", "small")),
    Occasion(r"able to block|be blocked if|isn't blocked|Must", combats.is_left_unblocked),
    Occasion(r"CantBeTargeted\(those", plots.is_aimed_at_by),
    Occasion(
        r"[Tt]arget(ed| of)|BecomesTarget|[Ww]ard|defeated|[Dd]amage",
        plots.done_to(plots.BURN, by_opponent=True),
    ),
    Occasion(r"[Tt]arget(ed| of)|BecomesTarget", plots.done_to(_PUMP)),
    Occasion(r"[Dd]amage|loses? life|hexproof|shroud", plots.player_is_burnt),
    Occasion(r"gains? life|GainLife", plots.done_by(_GAIN)),
    Occasion(r"draws? |Draw\b", plots.done_by(_DRAW, 3)),
    Occasion(
        r"counters? (is|are|would)|put one or more|PutCounters", plots.done_to(r"^Put a \+1/\+1 counter")
    ),
    Occasion(r"-1/-1 counter", plots.done_to("^Put a -1/-1 counter")),
    Occasion(r"tokens?\b", plots.done_by("^Create two")),
    Occasion(r"for mana", plots.is_tapped_for_mana),
    Occasion(r"becomes tapped|you tap", plots.done_to("Tap target artifact, creature", by_opponent=True)),
    Occasion(r"hand size", plots.ends_with_a_full_hand),
    Occasion(r"scry|surveil", plots.done_by("^Scry 1")),
    Occasion(r"search|shuffle", plots.done_by("^Search your library")),
    Occasion(r"mill|from (your|a) library|from anywhere", plots.done_by("mills two", at_themselves=True)),
    Occasion(r"leaves? your graveyard", plots.done_to("^Return target creature card", "graveyard")),
    Occasion(r"leaves the|returned to", plots.done_to("^Return target permanent")),
    Occasion(r"exiled|into exile", plots.done_to("^Exile target nonland")),
    Occasion(r"activate", plots.done_by("You gain 1 life")),
    Occasion(r"becomes (level|monstrous|attached)|activate|crews|transforms", plots.uses_its_abilities),
)
