format: 1
id: second-copy-effect-drops-the-extra-counters
title: "Altered Ego that copies a blank Clone, and through it another creature, gets no counters"
rules:
  2026-04: ["707.9e"]
examples: ["707.9e-1"]
players:
  - name: Alex
    hand: [Altered Ego]
    battlefield: [5 Island, Forest]
  - name: Bianca
    battlefield: [{card: Clone, counters: {+1/+1: 1}}, Hill Giant]
steps:
  - {cast: Altered Ego, by: Alex, x: 2}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Clone]}
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Hill Giant]}
    shows: []
  - expect: {cards: {Altered Ego: {name: Hill Giant, power: 3, toughness: 3, counters: {+1/+1: 0}}}}
