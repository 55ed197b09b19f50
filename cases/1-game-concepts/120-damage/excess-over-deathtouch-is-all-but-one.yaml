format: 1
id: excess-over-deathtouch-is-all-but-one
title: All but 1 of a deathtouch source's damage to a creature is excess
rules:
  2026-04: ["120.4a"]
players:
  - name: Alex
    battlefield: [Pestilent Spirit, 3 Mountain]
    hand: [Flame Spill]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Flame Spill, by: Alex, targets: [Craw Wurm]}
  - resolve: all
  - expect: {players: {Bianca: {life: 17}}, cards: {Craw Wurm: {zone: graveyard}}}
