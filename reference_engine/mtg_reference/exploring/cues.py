"""Which plots to try first for an ability.

A cue is a pattern that is looked for in the ability's text and tree. The other plots are tried afterwards, so
a new wording that waits for one of these things needs nothing here.
"""

import re
from typing import NamedTuple

from . import activations, combats, permitted, plots, turns, using
from .scene import Plot


class Occasion(NamedTuple):
    cue: str
    plot: Plot


_PUMP, _GAIN = r"gets \+3/\+3", r"^You gain \d life"
OCCASIONS = (
    Occasion(r"opening hand", turns.game_begins),
    Occasion(r"InView\(", plots.stands),
    Occasion(
        r"Static\(.*(Pump|Set[A-Z]|Gain(?!Life)|Lose(?!Life)|Types|Colou?r|Control(?!led)|_Has|Size|Power)|[Cc]hangeling|[Dd]evoid",
        plots.stands,
    ),
    Occasion(
        r"ChapterReached|[Vv]anishing|[Ff]ading|[Ee]cho|[Cc]umulative|[Rr]ead ahead|[Rr]ebound", turns.ages
    ),
    Occasion(r"ChapterReached", turns.next_chapter_comes),
    Occasion(r"transforms", activations.is_transformed),
    Occasion(r"^When you control no", plots.loses_what_it_needs),
    Occasion(r"^Whenever .* enters? tapped", plots.a_land_arrives_tapped),
    Occasion(r"^Banding", combats.blocks_in_company),
    Occasion(r"_Haunted", plots.haunts),
    Occasion(r"_Splice", plots.is_spliced),
    Occasion(r"Crime\(", plots.burns_the_opponent),
    Occasion(r"opponents cast that target", plots.done_to(plots.DESTROY, by_opponent=True)),
    Occasion(r"you cast that target", plots.done_to(_PUMP)),
    Occasion(r"Casts.*During\(active=(APlayer|Non)", plots.casts_out_of_turn),
    Occasion(r"CastFrom|Casts.*graveyard", permitted.flashes_back),
    Occasion(r"kicked spell", plots.done_to("^Kicker")),
    Occasion(r"with \{X\} in", plots.done_to("deals X damage")),
    Occasion(r"Aura spell", plots.done_to("^Enchant creature")),
    Occasion(r"lands? (cards )?from your graveyard", permitted.plays_a_land_from("graveyard")),
    Occasion(r"lands .*from the top", permitted.plays_a_land_from("library")),
    Occasion(r"begin an extra turn", plots.done_by("takes an extra turn", at_themselves=True)),
    Occasion(r"[Ff]lash\b", plots.arrives_in_upkeep),
    Occasion(r"be countered|[Ss]plit second", plots.is_countered),
    Occasion(r"turned face up", using.is_turned_up),
    Occasion(r"cycle", plots.is_cycled),
    Occasion(r"[Mm]adness|discards? (a|one|this)|you to discard|MovesIt\('discard", plots.is_discarded),
    Occasion(r"[Mm]iracle", plots.is_drawn),
    Occasion(r"(second|third|first|more than one) \w* ?spell|[Ff]lurry", plots.arrives_twice),
    Occasion(r"from your graveyard(?!.*Triggered)", permitted.is_played_from("graveyard")),
    Occasion(r"from the top of your library", permitted.is_played_from("library")),
    Occasion(r"additional land|play lands", permitted.plays_lands),
    Occasion(r"MayBePlayed", permitted.plays_what_was_exiled),
    Occasion(r"targets (this|it)|Heroic|Valiant|Casts.*Targeting", plots.done_to(_PUMP)),
    Occasion(
        r"TriggersOtherwise|\benters?\b|"
        r"\bcasts?\b|Casts|Enter|CostChange|'stack'|PlaysLand|Moves\(None, (All\(parts=\[)?In\('battlefield",
        plots.arrives,
    ),
    Occasion(r"Static\(.*Activated", activations.use_what_it_grants),
    Occasion(r"beginning of (combat|each combat)|begin-combat", turns.combat_begins),
    Occasion(r"upkeep|draw step|main phase", turns.upkeep_comes),
    Occasion(r"end step|end of combat|second main phase", turns.turn_ends),
    Occasion(r"other player's untap step", turns.untaps_out_of_turn),
    Occasion(r"untap step|becomes untapped|Untap\b", turns.untaps),
    Occasion(
        r"\bdies?\b|graveyard from|leaves the|[Ii]ndestructible|Destroy\b|Regenerat|"
        r"Moves\((In\('battlefield|None, .*'graveyard)",
        plots.dies,
    ),
    Occasion(r"^Indestructible", plots.done_to("^Destroy target permanent")),
    Occasion(r"this \w+ (is put into|leaves)", plots.is_destroyed_itself),
    Occasion(r"sacrifices? (a|an|another|one)\b|MovesIt\('sacrifice", plots.is_sacrificed),
    Occasion(r"[Hh]aste", combats.attacks_at_once),
    Occasion(r"Hasty\(\)$", combats.is_cast_and_attacks),
    Occasion(r"Hasty\(\)$", activations.is_used_at_once),
    Occasion(r"attacks each|Must(Attack)|[Gg]oad", combats.holds_back),
    Occasion(
        r"be blocked.*by|CantBeBlocked\(those|CantBeAttached|blocked by a|CantBlock\(those=Is\(This",
        combats.blocks_it,
    ),
    Occasion(r"can't block \w|can block only|blocks an? \w+ |Undamaged", combats.is_blocked_by_it),
    Occasion(r"[Rr]each|flying", combats.blocks("^Flying$")),
    Occasion(
        r"[Tt]rample|[Ff]irst strike|Strikes|dealt damage by|power less than", combats.is_blocked_by("small")
    ),
    Occasion(
        r"[Bb]locked|[Dd]eathtouch|[Ww]ither|[Ii]nfect|damage to a creature|Blocks.*reversed",
        combats.is_blocked_by("big"),
    ),
    Occasion(
        r"[Mm]enace|[Rr]ampage|more creatures|more than one creature", combats.is_blocked_by("big", "small")
    ),
    Occasion(
        r"[Aa]ttack|[Dd]amage|[Vv]igilance|[Dd]efender|[Ll]ifelink|[Tt]oxic|exert|becomes (tapped|renowned)",
        combats.attacks,
    ),
    Occasion(r"[Aa]ttack", combats.attacks_in_company),
    Occasion(r"[Bb]lock|dealt combat damage|Prevent\(", combats.blocks("big")),
    Occasion(r"additional creature|any number of creatures", combats.blocks("small", "small")),
    Occasion(r"able to block|be blocked if|isn't blocked|Must", combats.is_left_unblocked),
    Occasion(r"CantBeTargeted\(those", plots.is_aimed_at_by),
    Occasion(
        r"[Tt]arget(ed| of)|BecomesTarget|[Ww]ard|defeated|[Dd]amage",
        plots.is_burnt,
    ),
    Occasion(r"^(Ward|Hexproof|Shroud)", plots.done_to("^Destroy target permanent", by_opponent=True)),
    Occasion(r"[Tt]arget(ed| of)|BecomesTarget", plots.done_to(_PUMP)),
    Occasion(r"[Dd]amage|loses? life|LoseLife|would lose the game|hexproof|shroud", plots.player_is_burnt),
    Occasion(r"gains? life|GainLife", plots.done_by(_GAIN)),
    Occasion(r"draws? |Draw\b", plots.done_by(plots.DRAW, 3)),
    Occasion(r"(fourth|fifth) card", plots.done_by("^Draw four", 2)),
    Occasion(r"noncombat damage|exactly 1 damage", plots.done_to(plots.PING)),
    Occasion(
        r"counters? (is|are|would)|put one or more|PutCounters", plots.done_to(r"^Put a \+1/\+1 counter")
    ),
    Occasion(r"-1/-1 counter", plots.done_to("^Put a -1/-1 counter")),
    Occasion(r"tokens?\b", plots.done_by("^Create two")),
    Occasion(r"for mana", plots.is_tapped_for_mana),
    Occasion(r"becomes tapped|you tap", plots.done_to("Tap target artifact, creature", by_opponent=True)),
    Occasion(r"hand size", turns.ends_with_a_full_hand),
    Occasion(r"scry|scries", plots.done_by("^Scry 1")),
    Occasion(r"surveil", plots.done_by("^Surveil 1", 2)),
    Occasion(r"search|shuffle", plots.done_by("^Search your library")),
    Occasion(r"mill|from (your|a) library|from anywhere", plots.done_by("mills two", at_themselves=True)),
    Occasion(
        r"leaves? your graveyard|hand from your graveyard",
        plots.done_to("^Return target creature card", "graveyard"),
    ),
    Occasion(r"leaves the|returned to", plots.done_to("^Return target permanent")),
    Occasion(r"exiled|into exile", plots.done_to("^Exile target nonland")),
    Occasion(r"activate", plots.done_by("You gain 1 life")),
    Occasion(r"becomes (level|monstrous|attached)|activate|crews|transforms", plots.uses_its_abilities),
)


OF_ITSELF = (
    plots.stands,
    plots.is_destroyed_itself,
    plots.is_spliced,
    plots.haunts,
    plots.loses_what_it_needs,
    plots.uses_its_abilities,
    turns.ages,
    turns.next_chapter_comes,
    activations.is_transformed,
    activations.is_used_at_once,
    activations.use_what_it_grants,
    combats.is_cast_and_attacks,
)
"""The plots that have no focus but the card itself."""


def plots_for(gist: str) -> list[Plot]:
    return list(dict.fromkeys(one.plot for one in OCCASIONS if re.search(one.cue, gist)))
