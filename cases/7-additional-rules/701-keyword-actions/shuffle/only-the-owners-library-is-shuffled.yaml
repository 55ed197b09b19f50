format: 1
id: only-the-owners-library-is-shuffled
title: When a stolen Alabaster Dragon dies, its owner shuffles and its controller does not
rules:
  2026-04: ["701.24a", "400.3"]
players:
  - name: Alex
    battlefield: [{card: Alabaster Dragon, owner: Bianca}, 3 Swamp]
    hand: [Murder]
  - name: Bianca
steps:
  - {cast: Murder, by: Alex, targets: [Alabaster Dragon]}
  - resolve: all
  - expect: {players: {Alex: {shuffled: false}, Bianca: {shuffled: true}}, cards: {Alabaster Dragon: {zone: library}}}
