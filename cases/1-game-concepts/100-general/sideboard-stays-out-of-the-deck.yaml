format: 1
id: sideboard-stays-out-of-the-deck
title: Sideboard cards are not shuffled into the library
rules:
  2010-07: ["100.4"]
  2026-04: ["100.4"]
game: {step: pregame}
players:
  - name: Alex
    library: [60 Forest]
    sideboard: [15 Island]
  - name: Bianca
    library: [60 Swamp]
steps:
  - advance: upkeep
  - expect:
      game: {step: upkeep}
      players:
        Alex: {hand: 7, library: 53, sideboard: 15}
