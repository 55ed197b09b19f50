"""How the editions differ. Each field is a way in which the rules once were, and are not today."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Edition:
    land_allowance_is_declared: bool = False
    every_planeswalker_ability_is_limited: bool = False
    combat_damage_uses_the_stack: bool = False
    phased_out_is_a_zone: bool = False
    tokens_belong_to_their_maker: bool = False
    uniqueness_spans_the_table: bool = False
    copy_effects_apply_in_any_order: bool = False
    sideboard_is_fifteen_or_none: bool = False
    limited_decks_need_opened_lands: bool = False
    planeswalker_types_are_unique: bool = False
    damage_redirects_to_planeswalkers: bool = False
    entering_ignores_other_effects: bool = False
    decks_are_shuffled_first: bool = False
    mulligans_shrink_the_hand: bool = False
    payments_are_handed_over: bool = False
    stolen_spells_enter_for_good: bool = False
    multiplayer_wins_become_losses: bool = False
    token_names_lack_the_word_token: bool = False
    controllers_see_outside_the_game: bool = False
    waiting_effects_name_no_sources: bool = False
    blockers_are_ordered: bool = False


_UP_TO_2014 = (
    "planeswalker_types_are_unique",
    "damage_redirects_to_planeswalkers",
    "entering_ignores_other_effects",
    "decks_are_shuffled_first",
    "mulligans_shrink_the_hand",
    "payments_are_handed_over",
    "stolen_spells_enter_for_good",
    "multiplayer_wins_become_losses",
    "token_names_lack_the_word_token",
    "controllers_see_outside_the_game",
)
_UP_TO_2010 = (
    *_UP_TO_2014,
    "land_allowance_is_declared",
    "uniqueness_spans_the_table",
    "copy_effects_apply_in_any_order",
    "sideboard_is_fifteen_or_none",
    "limited_decks_need_opened_lands",
)
_IN_2008 = (
    *_UP_TO_2010,
    "every_planeswalker_ability_is_limited",
    "combat_damage_uses_the_stack",
    "phased_out_is_a_zone",
    "tokens_belong_to_their_maker",
    "waiting_effects_name_no_sources",
)


def _edition(*differences: str) -> Edition:
    return Edition(**dict.fromkeys(differences, True))


EDITIONS = {
    "2008-10": _edition(*_IN_2008),
    "2010-07": _edition(*_UP_TO_2010, "blockers_are_ordered"),
    "2014-07": _edition(*_UP_TO_2014, "blockers_are_ordered"),
    "2024-02": _edition("blockers_are_ordered"),
    "2026-04": _edition(),
    "2026-06": _edition(),
}
#: So nearly the same as the edition before that playing both would only double the time of a run.
ON_REQUEST = ("2026-06",)
