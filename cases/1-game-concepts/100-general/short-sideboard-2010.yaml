format: 1
id: short-sideboard-2010
title: A constructed sideboard of 1 or 14 cards is illegal
rules:
  2010-07: ["100.4a"]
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
        Alex: {deck_legal: false}
        Bianca: {deck_legal: false}
