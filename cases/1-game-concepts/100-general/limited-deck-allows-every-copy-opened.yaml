format: 1
id: limited-deck-allows-every-copy-opened
title: A limited deck may have all six copies that were opened, and no more than were opened
rules:
  2010-07: ["100.2b"]
  2026-04: ["100.2b"]
game: {step: pregame, decks: limited}
players:
  - name: Alex
    pool: [6 Grizzly Bears, 40 Forest]
    library: [6 Grizzly Bears, 34 Forest]
  - name: Bianca
    pool: [2 Grizzly Bears, 40 Forest]
    library: [3 Grizzly Bears, 37 Forest]
steps:
  - expect:
      players:
        Alex: {deck_legal: true}
        Bianca: {deck_legal: false}
