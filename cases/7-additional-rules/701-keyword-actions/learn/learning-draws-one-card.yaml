format: 1
id: learning-draws-one-card
title: A player who learns by discarding draws exactly one card
rules:
  2026-04: ["701.48a"]
players:
  - name: Alex
    battlefield: [3 Island]
    hand: [Pop Quiz, Shock]
    library: [Forest, Swamp, Plains]
  - name: Bianca
steps:
  - {cast: Pop Quiz, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Shock]}]}
  - expect: {players: {Alex: {hand: [Forest, Swamp], library: [Plains]}}}
