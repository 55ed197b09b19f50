format: 1
id: phased-out-creatures-prepare-spell-can-not-be-cast
title: A prepare spell can't be cast while its creature is phased out
rules:
  2026-04: ["722.3c"]
players:
  - name: Alex
    hand: [Blazing Firesinger, Oubliette]
    battlefield: [6 Mountain, 3 Swamp]
  - name: Bianca
steps:
  - {cast: Blazing Firesinger, by: Alex, pay: [3 Mountain]}
  - resolve: all
branches:
  - name: phased out
    steps:
      - {cast: Oubliette, by: Alex, pay: [3 Swamp]}
      - {resolve: all, choices: [{by: Alex, pick: [Blazing Firesinger], if_asked: true}]}
      - {cast: {copy: Blazing Firesinger}, by: Alex, refused: true}
  - name: phased in
    steps:
      - {cast: {copy: Blazing Firesinger}, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {mana: RRRRR}}}
