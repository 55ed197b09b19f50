format: 1
id: second-copy-effect-drops-the-linked-trigger
title: "Wall of Stolen Identity that copies a blank Clone, and through it another creature, taps nothing"
rules:
  2026-04: ["707.9g"]
players:
  - name: Alex
    hand: [Wall of Stolen Identity]
    battlefield: [4 Island]
  - name: Bianca
    battlefield: [{card: Clone, counters: {+1/+1: 1}}, Hill Giant]
steps:
  - {cast: Wall of Stolen Identity, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Clone]}
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Hill Giant]}
    shows: []
  - expect:
      cards:
        Wall of Stolen Identity: {name: Hill Giant}
        Clone: {tapped: false}
        Hill Giant: {tapped: false}
