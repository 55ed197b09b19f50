format: 1
id: ability-is-countered-only-by-what-counters-abilities
title: Counterspell can't target an activated ability, and Stifle counters it
rules:
  2026-04: ["113.9", "113.1c"]
players:
  - name: Alex
    battlefield: [Prodigal Sorcerer]
  - name: Bianca
    hand: [Counterspell, Stifle]
    battlefield: [2 Island]
steps:
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca]}
  - {cast: Counterspell, by: Bianca, targets: [{ability: Prodigal Sorcerer}], no_control: There is no spell to counter, refused: true}
  - {cast: Stifle, by: Bianca, targets: [{ability: Prodigal Sorcerer}]}
  - resolve: all
  - expect: {players: {Bianca: {life: 20}}, cards: {Prodigal Sorcerer: {zone: battlefield}}}
