format: 1
id: scavenge-gives-counters-for-power
title: Scavenge exiles the card for as many counters as its power, and only as a sorcery
rules:
  2026-04: ["702.97a"]
players:
  - {name: Alex, graveyard: [Drudge Beetle], battlefield: [6 Forest, Hill Giant]}
  - {name: Bianca}
branches:
  - name: main phase
    steps:
      - {activate: Drudge Beetle, by: Alex, targets: [Hill Giant]}
      - expect: {cards: {Drudge Beetle: {zone: exile}}, count: [{name: Forest, tapped: true, is: 6}]}
      - resolve: all
      - expect: {cards: {Hill Giant: {counters: {+1/+1: 2}}}}
  - name: end step
    steps:
      - advance: end
      - {activate: Drudge Beetle, by: Alex, targets: [Hill Giant], refused: true}
