format: 1
id: mill-more-than-there-is
title: An effect mills as many as there are, but a mill cost can't be paid from an empty library
rules:
  2026-04: ["701.17b"]
players:
  - name: Alex
    battlefield: [Millikin, Tower of Murmurs, 8 Island]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
branches:
  - name: effect then cost
    steps:
      - {activate: Tower of Murmurs, by: Alex, targets: [Alex], pay: [8 Island]}
      - resolve: all
      - expect:
          players: {Alex: {library: 0, graveyard: 2, status: playing}}
      - {tap_for_mana: Millikin, by: Alex, refused: true}
  - name: cost
    steps:
      - {tap_for_mana: Millikin, by: Alex, shows: []}
      - expect:
          players: {Alex: {mana: C, library: [Hill Giant]}}
