format: 1
id: manifested-creature-has-no-ward
title: A manifested creature, unlike a cloaked one, has no ward
rules:
  2026-04: ["701.40a", "701.58a"]
players:
  - name: Alex
    hand: [Manifest Dread]
    battlefield: [2 Forest]
    library: [Hill Giant, Island]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Manifest Dread, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - {cast: Shock, by: Bianca, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
