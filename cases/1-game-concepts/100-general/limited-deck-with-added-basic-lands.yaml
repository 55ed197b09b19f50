format: 1
id: limited-deck-with-added-basic-lands
title: A limited deck may add basic lands that were not in the opened product
rules:
  2026-04: ["100.2b"]
game: {step: pregame, decks: limited}
players:
  - name: Alex
    pool: [23 Grizzly Bears]
    library: [23 Grizzly Bears, 17 Forest]
  - name: Bianca
    pool: [23 Grizzly Bears, 17 Forest]
    library: [23 Grizzly Bears, 17 Forest]
steps:
  - expect:
      players:
        Alex: {deck_legal: true}
        Bianca: {deck_legal: true}
