format: 1
id: limited-sideboard-is-the-rest-of-the-pool
title: In limited play every opened card that is not in the deck is in the sideboard, even beyond fifteen
rules:
  2010-07: ["100.4b"]
  2026-04: ["100.4b"]
game: {step: pregame, decks: limited}
players:
  - name: Alex
    pool: [6 Grizzly Bears, 18 Shock, 36 Forest]
    library: [4 Grizzly Bears, 36 Forest]
  - name: Bianca
    pool: [3 Fog, 40 Island]
    library: [40 Island]
steps:
  - expect:
      players:
        Alex: {deck_legal: true, sideboard: 20}
        Bianca: {sideboard: 3}
      count:
        - {zone: sideboard, owner: Alex, name: Grizzly Bears, is: 2}
        - {zone: sideboard, owner: Alex, name: Shock, is: 18}
