format: 1
id: constructed-deck-allows-four-of-a-name
title: A constructed deck may have four each of two like cards, and not five of one name
rules:
  2010-07: ["100.2a"]
  2026-04: ["100.2a"]
notes: >-
  Grizzly Bears and Runeclaw Bear differ in name alone, and the name is what counts.
game: {step: pregame, decks: constructed}
players:
  - name: Alex
    library: [4 Grizzly Bears, 4 Runeclaw Bear, 52 Forest]
  - name: Bianca
    library: [5 Grizzly Bears, 55 Forest]
steps:
  - expect:
      players:
        Alex: {deck_legal: true}
        Bianca: {deck_legal: false}
