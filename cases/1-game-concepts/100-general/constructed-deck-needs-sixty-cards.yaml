format: 1
id: constructed-deck-needs-sixty-cards
title: A constructed deck of 60 cards is legal and one of 59 is not
rules:
  2010-07: ["100.2a"]
  2026-04: ["100.2a"]
game: {step: pregame, decks: constructed}
players:
  - name: Alex
    library: [4 Grizzly Bears, 56 Forest]
  - name: Bianca
    library: [4 Grizzly Bears, 55 Forest]
steps:
  - expect:
      players:
        Alex: {deck_legal: true}
        Bianca: {deck_legal: false}
