format: 1
id: phased-out-creatures-prepare-spell-can-not-be-cast
title: There is no prepare spell to cast while its creature is phased out, and a new one when it phases in
rules:
  2026-04: ["722.3c"]
players:
  - name: Alex
    hand: [Blazing Firesinger, Oubliette, Disenchant]
    battlefield: [6 Mountain, 3 Swamp, 2 Plains]
  - name: Bianca
steps:
  - {cast: Blazing Firesinger, by: Alex, pay: [3 Mountain]}
  - resolve: all
branches:
  - name: phased out
    steps:
      - {cast: Oubliette, by: Alex, pay: [3 Swamp]}
      - {resolve: all, choices: [{by: Alex, pick: [Blazing Firesinger], if_asked: true}]}
      - expect: {count: [{zone: exile, name: Seething Song, is: 0}]}
      - {cast: Disenchant, by: Alex, targets: [Oubliette], pay: [2 Plains]}
      - resolve: all
      - expect: {count: [{zone: exile, name: Seething Song, is: 1}]}
  - name: phased in
    steps:
      - {cast: {copy: Blazing Firesinger}, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {mana: RRRRR}}}
