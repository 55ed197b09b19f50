format: 1
id: two-as-though-effects-combine
title: "With Vedalken Orrery and Shaman's Trance, an opponent's sorcery can be flashed back in the upkeep"
rules:
  2026-04: ["609.4a"]
examples: ["609.4a-1"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Shaman's Trance]
    battlefield: [Vedalken Orrery, 8 Mountain]
  - name: Bianca
    graveyard: [Firebolt]
steps:
  - {cast: Shaman's Trance, by: Alex}
  - resolve: all
  - {cast: Firebolt, by: Alex, targets: [Bianca], using: flashback}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}, cards: {Firebolt: {zone: exile}}}
