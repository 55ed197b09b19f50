format: 1
id: limited-deck-needs-forty-cards
title: A limited deck of 40 cards is legal and one of 39 is not
rules:
  2010-07: ["100.2b"]
  2026-04: ["100.2b"]
game: {step: pregame, decks: limited}
players:
  - name: Alex
    pool: [4 Grizzly Bears, 40 Forest]
    library: [4 Grizzly Bears, 36 Forest]
  - name: Bianca
    pool: [4 Grizzly Bears, 40 Forest]
    library: [4 Grizzly Bears, 35 Forest]
steps:
  - expect:
      players:
        Alex: {deck_legal: true}
        Bianca: {deck_legal: false}
