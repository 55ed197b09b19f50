format: 1
id: sideboard-of-fifteen-or-none
title: A constructed sideboard of 15 cards is legal, and so is none, but one of 16 is not
rules:
  2010-07: ["100.4a"]
  2026-04: ["100.4a"]
game: {step: pregame, decks: constructed}
players:
  - name: Alex
    library: [60 Forest]
    sideboard: [15 Island]
  - name: Bianca
    library: [60 Forest]
  - name: Carissa
    library: [60 Forest]
    sideboard: [16 Island]
steps:
  - expect:
      players:
        Alex: {deck_legal: true}
        Bianca: {deck_legal: true}
        Carissa: {deck_legal: false}
