format: 1
id: phased-out-escapes-wrath
title: Destroying all creatures misses a phased-out one
rules:
  2026-04: ["702.26b"]
examples: ["702.26b-2"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Vaporous Djinn, Hill Giant, 4 Plains]
    hand: [Wrath of God]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: main-1}
    choices:
      - {by: Alex, accept: false, if_asked: true}
  - {cast: Wrath of God, by: Alex}
  - resolve: all
  - expect:
      cards:
        Hill Giant: {zone: graveyard}
        Vaporous Djinn: {zone: battlefield, phased_out: true}
