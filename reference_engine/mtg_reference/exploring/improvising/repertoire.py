"""What an improvised game may be made of, each with the cue that makes it likely."""

from msgspec.structs import replace

from .. import activations, combats, earlier, plots, surroundings, turns
from ..circumstances import CIRCUMSTANCES, GIVEN, Circumstance
from ..cues import OCCASIONS, Occasion
from ..props import ALEX, BIANCA
from . import attempts, backdrops, brawls
from .deeds import DEEDS, Deed

_EVASION = r"CantBeBlocked|Tramples|Deadly|Strikes|[Bb]lock"
_OTHERS_ABILITIES = r"OfAbility|\babilit(y|ies)|Activate"
_PERMISSION = r"MayBePlayed|WayToCast|CantCast"

PLOTS = (
    *OCCASIONS,
    *(Occasion(cue, deed) for cue, deed in DEEDS),
    *(
        Occasion(cue, replace(deed, by_opponent=not deed.by_opponent))
        for cue, deed in DEEDS
        if deed.at != "player"
    ),
    Occasion(r"PlaysLand|plays? an? |Spell|spell|cast|Moves\(None", plots.arrives),
    Occasion(r"Targeting|CantBeTargeted|Undamaged|Harm|[Ww]ard", plots.is_burnt),
    Occasion(r"Targeting|[Pp]rowess|cast", plots.done_to(r"gets \+3/\+3")),
    Occasion(r"Targeting", plots.done_to(r"gets \+3/\+3", by_opponent=True)),
    Occasion(r"CantCast|CostChange|[Cc]asts", plots.casts_out_of_turn),
    Occasion(r"Attach|attached|be enchanted", plots.done_to("^Enchant creature")),
    Occasion(r"upkeep|draw step", turns.upkeep_begins),
    Occasion(r"[Pp]hasing|[Pp]hase|unspent|each turn", turns.upkeep_comes),
    Occasion(r"unspent|end of combat", turns.turn_ends),
    Occasion(r"legend rule|same name", attempts.twin_arrives),
    Occasion(r"Targeting", plots.burns_the_opponent),
    Occasion(r"Compleated", attempts.is_paid_for_with_life),
    Occasion(r"had haste", attempts.activates_at_once),
    Occasion(r"crews Vehicles", attempts.crews_alone),
    Occasion(r"PaysWith", attempts.casts_with_help),
    Occasion(r"CastUsing", attempts.is_cast_in_its_own_way),
    Occasion(_OTHERS_ABILITIES + "|for mana", attempts.activates_something),
    Occasion(r"MayBePlayed|exile", attempts.plays_from("exile", put_there=False)),
    Occasion(r"cast your commander|[Cc]ommander spell|command zone", attempts.casts_a_commander),
    Occasion(
        r"(cast|play)[^,]* from (exile|anywhere other)", attempts.is_played_from_exile(by_its_owner=True)
    ),
    Occasion(r"(spell|card)s? you don't own", attempts.is_played_from_exile(by_its_owner=False)),
    Occasion(r"Gain\(.*Activated\(|has all activated abilities", attempts.activates_something),
    Occasion(r"Gain\(.*WayToCast\(", attempts.plays_from("hand", put_there=True)),
    Occasion(r"(third|fourth) \w* ?spell", attempts.arrives_often),
    Occasion(r"StaysUntapped", brawls.is_attacking),
    *(
        Occasion(
            rf"({_PERMISSION}|[Cc]ast).*{zone}|{zone}.*({_PERMISSION}|cast)",
            attempts.plays_from(zone, put_there=True),
        )
        for zone in ("graveyard", "library", "exile")
    ),
    Occasion(_PERMISSION, attempts.plays_from("hand", put_there=True)),
    Occasion(_EVASION + "|Harm|Undamaged|damage", combats.blocks_it),
    Occasion(_EVASION + "|Harm|Undamaged|damage", combats.is_blocked_by_it),
    Occasion(_EVASION + "|Harm|damage", combats.is_blocked_by("big")),
    Occasion(_EVASION, combats.is_blocked_by("small")),
    Occasion(_EVASION, brawls.is_blocked_in_company("big")),
    Occasion(r"Tramples", brawls.is_blocked_in_company("small")),
    Occasion(r"CantBeBlocked\(", brawls.is_blocked_by_anyone),
    Occasion(r"CantBlock\(|[Ll]oses? flying", brawls.is_blocked_by_anyone),
    Occasion(r"[Ss]hadow", brawls.fights_a_prop("^Shadow", as_attacker=False)),
    Occasion(r"flying", brawls.fights_a_prop("^Flying$", as_attacker=False)),
    Occasion(r"Must|blocks each", brawls.does_not_block),
    Occasion(r"[Aa]ttack|StaysUntapped|combat damage|dealt damage", brawls.all_attack),
    Occasion(r"becomes? tapped|dealt damage|StaysUntapped", combats.attacks),
    Occasion(r"only before|only during (the declare|combat)", brawls.combat_is_ending),
    Occasion(r"attacking|attacked this step|declare attackers", brawls.is_attacking),
    *(
        Occasion(r"blocking|blocked|blockers", brawls.is_in_a_block(as_attacker=attacks, with_the_card=own))
        for attacks in (True, False)
        for own in (True, False)
    ),
)

_ACTIVE = [
    backdrops.bystander("{3}, {T}: You gain 1 life.", kind) for kind in ("Creature", "Artifact", "Land")
]
_WATCHERS = (
    "Whenever a creature dies, you gain 1 life.",
    "Whenever a permanent you control enters, you gain 1 life.",
    "Whenever a creature attacks, you gain 1 life.",
    "Whenever you cast a spell, you gain 1 life.",
    "Whenever you draw a card, you gain 1 life.",
)

BYSTANDERS = (
    *((_OTHERS_ABILITIES + "|chosen name", facts) for facts in _ACTIVE),
    (r"for mana|mana abilit", backdrops.bystander("{T}: Add {G}.")),
    (r"[Ee]xhaust", backdrops.bystander("Exhaust — {2}: You gain 1 life.")),
    (r"[Ee]quip", backdrops.bystander("Equip {3}", "Artifact", subtypes=("Equipment",))),
    (r"[Cc]ycling abilit|[Cc]ycl", backdrops.bystander("Cycling {3}", zone="hand")),
    (r"[Nn]injutsu abilit", backdrops.bystander("Ninjutsu {3}", zone="hand")),
    (r"legend rule", backdrops.bystander("", supertypes=("Legendary",))),
    (r"lose infect|poison counters|-1/-1 counters put", backdrops.bystander("Infect")),
    (r"[Bb]oast", backdrops.bystander("Boast — {2}: You gain 1 life.")),
    (r"Triggers|to trigger", backdrops.bystander("When this creature enters, you gain 1 life.")),
    (r"Triggers|to trigger", backdrops.bystander("When this creature dies, you gain 1 life.")),
)
"""Made-up permanents for the focus to be."""

BACKDROPS = (
    *GIVEN,
    *CIRCUMSTANCES,
    Circumstance(r"only_while|unless|[Ii]f |ExtraCost", backdrops.all_its_text_is_met),
    *(Circumstance(r"Count\(|Some\(|Every\(", backdrops.many_fit(owner)) for owner in (ALEX, BIANCA)),
    *(
        Circumstance(r"unless|as long as|only if", backdrops.many_fit(owner, whole_card=True))
        for owner in (ALEX, BIANCA)
    ),
    Circumstance(
        r"Bolster|Populate|[Aa]scend|tap \w+ untapped|Sacrifice", backdrops.has_many("battlefield", ALEX)
    ),
    Circumstance(r"Sacrifice|[Aa]nnihilator", backdrops.has_many("battlefield", BIANCA)),
    *(Circumstance(r"hand|[Dd]iscard", backdrops.has_many("hand", owner)) for owner in (ALEX, BIANCA)),
    *(
        Circumstance(r"graveyard|[Ee]vidence|[Ff]orage", backdrops.has_many("graveyard", owner))
        for owner in (ALEX, BIANCA)
    ),
    Circumstance(r"graveyard", backdrops.has_every_type("graveyard")),
    Circumstance(r"hand", backdrops.has_every_type("hand")),
    Circumstance(r"library", backdrops.has_every_type("library")),
    Circumstance(r"in exile", backdrops.has_every_type("exile")),
    Circumstance(r"cost|\bX\b|pay|[Cc]onverge", backdrops.has_mana_to_spare),
    Circumstance(r"LoseAbilities", backdrops.stands_by(backdrops.bystander("Flying, trample, hexproof"))),
    Circumstance(r"[Ll]oses? (flying|all abilities)", backdrops.the_host_has_keywords),
    Circumstance(r"be prevented", earlier.after(Deed("Prevent all damage that would be dealt this turn."))),
    Circumstance(r"[Cc]onverge|colors of mana", surroundings.has_many_lands),
    Circumstance(r"mana from an? (Treasure|artifact)", backdrops.has_mana_from_a_treasure),
    Circumstance(r"spell cast from a graveyard", backdrops.faces_a_flashback),
    Circumstance(r"Curses?( attached)?", backdrops.is_cursed),
    Circumstance(r"deals (combat )?damage|Tramples|Deadly|Lifelink", surroundings.is_bigger),
    Circumstance(
        r"^(Flying|Reach|Trample|Vigilance|Menace|Deathtouch|Lifelink|\w+ strike)\b.{9}",
        backdrops.is_animated,
    ),
    Circumstance(r"that targets this", backdrops.is_under_fire),
    Circumstance(r"Max speed.*graveyard", backdrops.gains_speed_by_another),
    Circumstance(r"devotion", backdrops.has_devotion),
    Circumstance(r"Pay .*(life|\{E\})", backdrops.can_pay_anything),
    Circumstance(r"[Ss]huffle", backdrops.has_one_card_to_shuffle),
    Circumstance(r"top \w+ cards|[Dd]raws? \w+ cards|or more cards", backdrops.has_a_deep_library),
    Circumstance(r"counter", backdrops.has_counters(lambda most: 1)),
    Circumstance(r"the \w+th \S+ counter is put|counter", backdrops.has_counters(lambda most: most - 1)),
    Circumstance(r"top card of your library is", backdrops.one_that_fits_is_on_top),
    Circumstance(r"counter", backdrops.has_counters(lambda most: most)),
    Circumstance(r"Named\(", backdrops.has_a_twin_in_hand),
    Circumstance(r"Named\(", backdrops.has_many_twins),
    Circumstance(r"outside the game", backdrops.has_a_sideboard),
    Circumstance(r"command zone", backdrops.is_in("command")),
    Circumstance(r"is suspended|is exiled", backdrops.is_in("exile")),
    Circumstance(r"[Tt]he chosen", backdrops.has_chosen_the_focus),
    Circumstance(r"it's night|becomes", surroundings.in_a_game_with(daytime="day")),
    Circumstance(r"monarch", surroundings.in_a_game_with(monarch=BIANCA)),
    Circumstance(r"upkeep", earlier.at_the_time(ALEX, "upkeep")),
    Circumstance(r"turns other than|opponent's turn|not your turn", earlier.at_the_time(BIANCA, "upkeep")),
    Circumstance(r"\bTarget\(.*'spell'|each spell", earlier.under_fire),
    Circumstance(r"Tap(ping)?\(.*untaps=True|is tapped", surroundings.is_tapped),
    Circumstance(
        r"exiled (with|card)|Level|was a creature|'s a creature", activations.use_its_other_abilities
    ),
    *(
        Circumstance(r"all activated abilities|Cycling", backdrops.stands_by(facts, "graveyard"))
        for facts in _ACTIVE
    ),
    *(Circumstance(r"all activated abilities", backdrops.stands_by(facts)) for facts in _ACTIVE),
    *(
        Circumstance(r"Triggers|to trigger|triggered abilit", backdrops.stands_by(backdrops.bystander(text)))
        for text in _WATCHERS
    ),
)
