format: 1
id: limited-deck-has-no-maximum
title: Limited decks of 41 and of 101 cards are legal
rules:
  2010-07: ["100.5"]
  2026-04: ["100.5"]
game: {step: pregame, decks: limited}
players:
  - name: Alex
    pool: [41 Forest]
    library: [41 Forest]
  - name: Bianca
    pool: [60 Island, 41 Swamp]
    library: [60 Island, 41 Swamp]
steps:
  - expect:
      players:
        Alex: {deck_legal: true}
        Bianca: {deck_legal: true}
