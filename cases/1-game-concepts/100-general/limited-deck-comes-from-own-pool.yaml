format: 1
id: limited-deck-comes-from-own-pool
title: A limited deck may not use a nonbasic land that only the opponent opened
rules:
  2010-07: ["100.2b"]
  2026-04: ["100.2b"]
game: {step: pregame, decks: limited}
players:
  - name: Alex
    pool: [2 Savannah, 40 Forest]
    library: [Savannah, 39 Forest]
  - name: Bianca
    pool: [2 Shock, 40 Forest]
    library: [Savannah, 39 Forest]
steps:
  - expect:
      players:
        Alex: {deck_legal: true}
        Bianca: {deck_legal: false}
