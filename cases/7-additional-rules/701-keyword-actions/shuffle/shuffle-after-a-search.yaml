format: 1
id: shuffle-after-a-search
title: The found card is kept out of the shuffle and ends on top
rules:
  2026-04: ["701.24a", "701.24b"]
players:
  - name: Alex
    battlefield: [Forest]
    hand: [Worldly Tutor]
    library: [10 Plains, Hill Giant, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Worldly Tutor, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Hill Giant]}
  - expect:
      players: {Alex: {shuffled: true}}
  - advance: {turn: Alex, step: main-1}
  - expect:
      players: {Alex: {hand: [Hill Giant]}}
