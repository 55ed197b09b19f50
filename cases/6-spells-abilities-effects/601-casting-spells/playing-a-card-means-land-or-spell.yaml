format: 1
id: playing-a-card-means-land-or-spell
title: Permission to play exiled cards covers both playing a land and casting a spell
rules:
  2026-04: ["601.1a"]
players:
  - name: Alex
    hand: [Wrenn's Resolve]
    battlefield: [2 Mountain]
    library: [Forest, Llanowar Elves, Swamp, Island]
  - name: Bianca
steps:
  - {cast: Wrenn's Resolve, by: Alex}
  - resolve: all
  - {play: Forest, by: Alex}
  - {cast: Llanowar Elves, by: Alex}
  - resolve: all
  - expect: {cards: {Forest: {zone: battlefield}, Llanowar Elves: {zone: battlefield}}}
