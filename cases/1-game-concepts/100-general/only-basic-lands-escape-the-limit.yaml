format: 1
id: only-basic-lands-escape-the-limit
title: A constructed deck may have any number of a basic snow land, and only four Savannahs
rules:
  2010-07: ["100.2a"]
  2026-04: ["100.2a"]
game: {step: pregame, decks: constructed}
players:
  - name: Alex
    library: [4 Savannah, 56 Snow-Covered Forest]
  - name: Bianca
    library: [5 Savannah, 55 Forest]
steps:
  - expect:
      players:
        Alex: {deck_legal: true}
        Bianca: {deck_legal: false}
