format: 1
id: lost-mana-goes-to-nobody
title: Mana Short empties a mana pool and gives its caster none of the mana
rules:
  2026-04: ["106.13"]
players:
  - name: Alex
    battlefield: [3 Island]
    hand: [Mana Short]
  - name: Bianca
    battlefield: [Forest]
steps:
  - {cast: Mana Short, by: Alex, targets: [Bianca]}
  - {tap_for_mana: Forest, by: Bianca}
  - resolve: all
  - expect: {players: {Alex: {mana: ""}, Bianca: {mana: ""}}, cards: {Mana Short: {zone: graveyard}}}
