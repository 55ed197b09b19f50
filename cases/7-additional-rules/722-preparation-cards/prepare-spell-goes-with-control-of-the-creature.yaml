format: 1
id: prepare-spell-goes-with-control-of-the-creature
title: The copy may be cast by whoever controls the prepared creature now
rules:
  2026-04: ["722.3c"]
players:
  - name: Alex
    hand: [Blazing Firesinger]
    battlefield: [6 Mountain]
  - name: Bianca
    hand: [Blind with Anger]
    battlefield: [7 Mountain]
steps:
  - {cast: Blazing Firesinger, by: Alex}
  - resolve: all
  - {cast: Blind with Anger, by: Bianca, targets: [Blazing Firesinger]}
  - resolve: all
  - {cast: {copy: Blazing Firesinger}, by: Bianca}
  - resolve: all
  - expect: {players: {Bianca: {mana: RRRRR}}}
