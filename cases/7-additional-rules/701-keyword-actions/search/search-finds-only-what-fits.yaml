format: 1
id: search-finds-only-what-fits
title: A search can find only a card that fits the description
rules:
  2026-04: ["701.23a"]
players:
  - name: Alex
    battlefield: [2 Forest]
    hand: [Rampant Growth]
    library: [Grizzly Bears, Taiga, Island, Swamp]
  - name: Bianca
steps:
  - {cast: Rampant Growth, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Taiga], no_control: The basic land picked next is the control., refused: true}
      - {by: Alex, pick: [Swamp]}
  - expect:
      cards: {Swamp: {zone: battlefield, tapped: true}}
