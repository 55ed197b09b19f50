"""Which circumstances to try for an ability that does nothing, or not all that it says, without them."""

from collections.abc import Callable
from typing import NamedTuple

from . import activations, combats, earlier, permitted, plots, surroundings
from .props import ALEX, BIANCA
from .scene import Scene


class Circumstance(NamedTuple):
    cue: str  # as for an occasion
    arrange: Callable[[Scene], None]


GIVEN = (
    Circumstance(r"Static\(Every\(All\(parts=\[InState\('commander'", surroundings.has_a_commander),
    Circumstance(r"Static\(This\(\), \[_Has.*only_while=Compare\(CountersOn", surroundings.has_counters),
    Circumstance(r"Static\(.*only_while=.*ClassLevel", activations.use_its_other_abilities),
    Circumstance(r"^Solved", earlier.is_solved),
    Circumstance(r"^Max speed", earlier.is_at_max_speed),
)
"""Those without which it is no use trying."""

CIRCUMSTANCES = (
    Circumstance(r"[Cc]ommander", surroundings.has_a_commander),
    Circumstance(r"_Speed\(", earlier.is_at_max_speed),
    Circumstance(r"ability you control\b.*Target\(", earlier.has_activated_one),
    Circumstance(r"Amplify|shares? a creature type", surroundings.has_kin),
    Circumstance(r"Named\(|NamedLike|same name", surroundings.has_twins),
    Circumstance(
        r"only during combat|before (attackers|blockers)", earlier.at_the_time(ALEX, "begin-combat")
    ),
    Circumstance(r"PartySize", surroundings.has_a_party),
    Circumstance(r"TriggersOtherwise", surroundings.others_have_triggers),
    Circumstance(
        r"LoseAbilities\(keywords|as though (they|it) didn't have", surroundings.others_have_its_keywords
    ),
    Circumstance(r"ManaSpent\(", surroundings.pays_with_that_mana),
    Circumstance(r"library has no cards|no cards in your library", surroundings.has_no_library),
    Circumstance(r"would lose the game|life total to less", surroundings.is_nearly_dead),
    Circumstance(r"(you're|is) the monarch|[Tt]he monarch \w+s ", surroundings.in_a_game_with(monarch=ALEX)),
    Circumstance(r"opponent is the monarch", surroundings.in_a_game_with(monarch=BIANCA)),
    Circumstance(r"it's night|becomes day", surroundings.in_a_game_with(daytime="night")),
    Circumstance(r"it's day|day becomes", surroundings.in_a_game_with(daytime="day")),
    Circumstance(r"[Pp]rowl|[Ff]reerunning", earlier.was_hit_by_any_type),
    Circumstance(r"\bTimes\(", earlier.what_it_counts_has_happened(ALEX)),
    Circumstance(r"\bTimes\(.*(opponent|Actor)", earlier.what_it_counts_has_happened(BIANCA)),
    Circumstance(r"(this \w+|it) entered", earlier.has_just_come),
    Circumstance(r"Target\(.*Targeting\(", earlier.a_creature_is_under_fire),
    Circumstance(r"spell you control", earlier.has_cast_one),
    Circumstance(r"^Trample|modified|power is|power or toughness is", surroundings.is_bigger),
    Circumstance(
        r"(is|'s|are) (enchanted|equipped)|attached to|InState\('(enchanted|equipped)",
        surroundings.bears_something,
    ),
    Circumstance(
        r"defending player|(that player|an opponent) (has|controls)|_WalksOn",
        surroundings.the_opponent_has_them,
    ),
    Circumstance(r"[Mm]ayhem", earlier.was_discarded),
    Circumstance(r"defeated", surroundings.is_nearly_defeated),
    Circumstance(r"[Tt]he chosen|that color", surroundings.has_chosen),
    Circumstance(r"counters? (on|from)|CountersOn|Bearing\(", surroundings.has_counters),
    Circumstance(
        r"[Pp]roliferate|counters? (on|from) (target|each|all|a|an|any|other|another)\b|modified",
        surroundings.others_have_counters,
    ),
    Circumstance(
        r"untaps=True|untap more than",
        surroundings.others_are_tapped,
    ),
    Circumstance(r"only during your upkeep|[Ff]orecast", earlier.at_the_time(ALEX, "upkeep")),
    Circumstance(r"(not|isn't|other than) your|opponent's turn", earlier.at_the_time(BIANCA, "main-1")),
    Circumstance(r"unblocked|[Nn]injutsu|[Ss]neak|[Bb]oast", earlier.mid_combat(ALEX, blocked=False)),
    Circumstance(
        r"attacking|blocking|blocked|during (the )?(combat|declare)", earlier.mid_combat(ALEX, blocked=True)
    ),
    Circumstance(
        r"attacking|blocking|been attacked|during (the )?(combat|declare)",
        earlier.mid_combat(BIANCA, blocked=True),
    ),
    Circumstance(r"ClassLevel|monstrous|saddled|exiled with|as long as", activations.use_its_other_abilities),
    Circumstance(r"attacked|[Rr]aid|combat damage.*this turn", earlier.after(combats.attacks)),
    Circumstance(
        r"died|put there from the battlefield|left the battlefield|descended|put into.*this turn",
        earlier.after(plots.dies),
    ),
    Circumstance(r"died", earlier.after(plots.dies, BIANCA)),
    Circumstance(r"gained", earlier.after(plots.done_by(r"^You gain \d life"))),
    Circumstance(
        r"lost life|dealt damage|[Ss]pectacle|[Bb]loodthirst|crime",
        earlier.after(plots.player_is_burnt, BIANCA),
    ),
    Circumstance(r"dealt damage this turn", earlier.hurt),
    Circumstance(
        r"cast .*this turn|[Ss]torm|[Ss]urge|drawn|or more spells last",
        earlier.after(plots.done_by(r"^Draw a card\.", 2)),
    ),
    Circumstance(r"entered .*this turn|had a", earlier.after(plots.arrives)),
    Circumstance(r"land enter", earlier.after(permitted.plays_lands)),
    Circumstance(r"sacrificed .*this turn", earlier.after(plots.is_sacrificed)),
    Circumstance(r"(or less|or more|exactly \d+) life|life total", surroundings.has_life),
    Circumstance(r"opponent has \d+ or less life", surroundings.the_opponent_is_low),
    Circumstance(r"more life|starting life", surroundings.leads_in_life),
    Circumstance(r"more \w+ (in hand )?than you|fewer|less life", surroundings.trails),
    Circumstance(r"\{E\}|experience", surroundings.has_player_counters),
    Circumstance(r"poison", surroundings.is_poisoned),
    Circumstance(r"(?<!'exile', ')graveyard|Forage", surroundings.assorted("graveyard")),
    Circumstance(r"in (your |their )?hand|discard", surroundings.assorted("hand")),
    Circumstance(r"among|permanents|[Aa]scend|blessing|devotion", surroundings.assorted("battlefield")),
    Circumstance(r"lands|land type|[Aa]scend|blessing|was spent", surroundings.has_many_lands),
    Circumstance(r"power", surroundings.has_big_creatures),
    Circumstance(r"is tapped|it's tapped|[Uu]ntap (this|enchanted|it)", surroundings.is_tapped),
    Circumstance(r"target (\w+ )*spell|source of your choice", earlier.under_fire),
    Circumstance(r"(activated|triggered) ability|spell or ability", earlier.facing_an_ability),
)
