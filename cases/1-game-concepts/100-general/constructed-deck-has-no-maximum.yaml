format: 1
id: constructed-deck-has-no-maximum
title: Constructed decks of 61 and of 300 cards are legal
rules:
  2010-07: ["100.5"]
  2026-04: ["100.5"]
game: {step: pregame, decks: constructed}
players:
  - name: Alex
    library: [61 Forest]
  - name: Bianca
    library: [100 Island, 100 Swamp, 100 Mountain]
steps:
  - expect:
      players:
        Alex: {deck_legal: true}
        Bianca: {deck_legal: true}
