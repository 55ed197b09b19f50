format: 1
id: sideboard-is-set-aside
title: Sideboard cards are not shuffled into the library
rules:
  2026-04: ["103.2a"]
game: {step: pregame}
players:
  - name: Alex
    library: [60 Forest]
    sideboard: [3 Grizzly Bears]
  - name: Bianca
    library: [60 Island]
steps:
  - advance: upkeep
  - expect: {players: {Alex: {hand: 7, library: 53, sideboard: 3}}}
