format: 1
id: mill-more-than-there-is
title: An effect mills as many as there are, but a mill cost can't be paid from an empty library
rules:
  2026-04: ["701.17b"]
players:
  - name: Alex
    battlefield: [Millikin, Island]
    hand: [Tome Scour]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
branches:
  - name: effect then cost
    steps:
      - {cast: Tome Scour, by: Alex, targets: [Alex]}
      - resolve: all
      - expect:
          players: {Alex: {library: 0, graveyard: 3, status: playing}}
      - {tap_for_mana: Millikin, by: Alex, refused: true}
  - name: cost
    steps:
      - {tap_for_mana: Millikin, by: Alex, shows: []}
      - expect:
          players: {Alex: {mana: C, library: [Hill Giant]}}
