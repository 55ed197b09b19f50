format: 1
id: discovered-card-is-the-last-one-exiled
title: "\"The discovered card\" is the card at which the exiling stopped"
rules:
  2026-04: ["701.57a", "701.57c"]
players:
  - name: Alex
    hand: [Hit the Mother Lode]
    battlefield: [7 Mountain]
    library: [Forest, Hill Giant, Island]
  - name: Bianca
steps:
  - {cast: Hit the Mother Lode, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {count: [{token: Treasure, is: 6}], players: {Alex: {hand: [Hill Giant]}}}
