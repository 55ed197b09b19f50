format: 1
id: sideboard-does-not-fill-the-deck
title: Sideboard cards do not count towards a deck's sixty
rules:
  2010-07: ["100.4"]
  2026-04: ["100.4"]
game: {step: pregame, decks: constructed}
players:
  - name: Alex
    library: [60 Forest]
    sideboard: [15 Island]
  - name: Bianca
    library: [45 Forest]
    sideboard: [15 Island]
steps:
  - expect:
      players:
        Alex: {deck_legal: true}
        Bianca: {deck_legal: false}
