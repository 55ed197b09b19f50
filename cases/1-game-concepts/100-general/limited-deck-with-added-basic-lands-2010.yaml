format: 1
id: limited-deck-with-added-basic-lands-2010
title: A limited deck may not add basic lands that were not in the opened product
rules:
  2010-07: ["100.2b"]
notes: >-
  This is the letter of the 2010 rule, which allows the opened product and nothing else. The case says
  nothing about what tournament rules allowed on top of it.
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
        Alex: {deck_legal: false}
        Bianca: {deck_legal: true}
