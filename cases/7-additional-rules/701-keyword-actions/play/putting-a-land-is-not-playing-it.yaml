format: 1
id: putting-a-land-is-not-playing-it
title: A land that a spell puts onto the battlefield leaves the turn's land play, which uses no stack
rules:
  2026-04: ["701.18a"]
players:
  - name: Alex
    battlefield: [2 Forest]
    hand: [Rampant Growth, Island]
    library: [Swamp, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Rampant Growth, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Swamp]}
  - {play: Island, by: Alex}
  - expect:
      cards: {Island: {zone: battlefield}}
      game: {stack: 0}
