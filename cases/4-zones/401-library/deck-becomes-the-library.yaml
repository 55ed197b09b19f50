format: 1
id: deck-becomes-the-library
title: Each deck becomes a library, from which its player draws seven cards
rules:
  2026-04: ["401.1", "402.1"]
game: {step: pregame}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [61 Island]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {hand: 7, library: 53}, Bianca: {hand: 7, library: 54}}
