format: 1
id: death-in-the-cleanup-step-gives-priority
title: A creature that dies as an effect wears off gives the players priority in the cleanup step, with no trigger
rules:
  2026-04: ["514.3a", "704.3"]
players:
  - name: Alex
    battlefield: [Llanowar Elves, Forest, Swamp]
    hand: [Giant Growth, Scar]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Llanowar Elves]}
  - resolve: all
  - {cast: Scar, by: Alex, targets: [Llanowar Elves]}
  - advance: cleanup
  - expect: {game: {priority: Alex}, cards: {Llanowar Elves: {zone: graveyard}}}
