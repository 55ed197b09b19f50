format: 1
id: shuffle-in-no-cards
title: Shuffling no cards into a library still shuffles it
rules:
  2026-04: ["701.24d"]
examples: ["701.24d-1"]
players:
  - name: Alex
    battlefield: [3 Forest]
    hand: [Loaming Shaman]
  - name: Bianca
steps:
  - {cast: Loaming Shaman, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca]}
      - {by: Alex, pick: [], if_asked: true}
    shows: []
  - expect:
      players: {Bianca: {shuffled: true}}
