format: 1
id: short-sideboard
title: A constructed sideboard of 1 or 14 cards is legal
rules:
  2026-04: ["100.4a"]
game: {step: pregame, decks: constructed}
players:
  - name: Alex
    library: [60 Forest]
    sideboard: [Island]
  - name: Bianca
    library: [60 Forest]
    sideboard: [14 Island]
steps:
  - expect:
      players:
        Alex: {deck_legal: true}
        Bianca: {deck_legal: true}
