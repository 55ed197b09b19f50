format: 1
id: double-strike-gained-between-steps
title: A first striker that gains double strike after its hit deals damage again
rules:
  2026-04: ["702.4d"]
players:
  - name: Alex
    battlefield: [Youthful Knight, 2 Mountain]
    hand: [Raking Claws]
  - name: Bianca
steps:
  - {attack: {Youthful Knight: Bianca}, by: Alex}
  - advance: first-strike-damage
  - {cast: Raking Claws, by: Alex, targets: [Youthful Knight]}
  - resolve: all
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 16}}
