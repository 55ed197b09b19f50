format: 1
id: four-copies-across-deck-and-sideboard
title: Three copies in the deck allow one more in the sideboard, and not two
rules:
  2010-07: ["100.4a"]
  2026-04: ["100.4a"]
game: {step: pregame, decks: constructed}
players:
  - name: Alex
    library: [3 Shock, 57 Mountain]
    sideboard: [Shock, 14 Island]
  - name: Bianca
    library: [3 Shock, 57 Mountain]
    sideboard: [2 Shock, 13 Island]
steps:
  - expect:
      players:
        Alex: {deck_legal: true}
        Bianca: {deck_legal: false}
