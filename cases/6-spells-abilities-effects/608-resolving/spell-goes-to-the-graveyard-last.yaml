format: 1
id: spell-goes-to-the-graveyard-last
title: "A resolving spell is not yet in the graveyard, so Flame Burst does not count itself"
rules:
  2026-04: ["608.2n"]
players:
  - name: Alex
    hand: [Flame Burst]
    battlefield: [2 Mountain]
  - name: Bianca
steps:
  - {cast: Flame Burst, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}, cards: {Flame Burst: {zone: graveyard}}, game: {stack: 0}}
