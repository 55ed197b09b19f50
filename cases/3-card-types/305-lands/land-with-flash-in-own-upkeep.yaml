format: 1
id: land-with-flash-in-own-upkeep
title: Dryad Arbor with flash can be played in its owner's upkeep, while a Forest cannot
rules:
  2008-10: ["212.6b"]
  2026-04: ["305.1", "702.8a"]
notes: >-
  Teferi gives flash to creature cards in hand, and Dryad Arbor is one. Flash lifts the main phase
  limit for that card alone.
game: {step: upkeep}
players:
  - name: Alex
    hand: [Dryad Arbor, Forest]
    battlefield: ["Teferi, Mage of Zhalfir"]
  - name: Bianca
branches:
  - name: dryad-arbor
    steps:
      - play: Forest
        by: Alex
        refused: true
        shows: ["212.6b", "305.1"]
      - play: Dryad Arbor
        by: Alex
        shows: ["212.6b", "702.8a"]
      - expect:
          cards:
            Dryad Arbor: {zone: battlefield}
  - name: forest
    steps:
      - play: Forest
        by: Alex
        refused: true
        shows: ["212.6b", "305.1"]
      - advance: main-1
      - play: Forest
        by: Alex
        shows: ["212.6b", "305.1"]
      - expect:
          cards:
            Forest: {zone: battlefield}
