format: 1
id: phased-out-creatures-prepare-spell-can-not-be-cast
title: A prepare spell can't be cast while its creature is phased out
rules:
  2026-04: ["722.3c"]
players:
  - name: Alex
    hand: [Blazing Firesinger]
    battlefield: [6 Mountain]
  - name: Bianca
    hand: [Reality Ripple]
    battlefield: [2 Island]
steps:
  - {cast: Blazing Firesinger, by: Alex}
  - resolve: all
branches:
  - name: phased out
    steps:
      - {cast: Reality Ripple, by: Bianca, targets: [Blazing Firesinger]}
      - resolve: all
      - {cast: {copy: Blazing Firesinger}, by: Alex, refused: true}
  - name: phased in
    steps:
      - {cast: {copy: Blazing Firesinger}, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {mana: RRRRR}}}
