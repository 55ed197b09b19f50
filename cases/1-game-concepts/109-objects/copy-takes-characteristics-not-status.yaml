format: 1
id: copy-takes-characteristics-not-status
title: A Clone of a tapped creature has its characteristics but is untapped and under its own controller
rules:
  2026-04: ["109.3", "110.5a"]
players:
  - name: Alex
    hand: [Clone]
    battlefield: [4 Island]
  - name: Bianca
    battlefield: [{card: Hill Giant, tapped: true}]
steps:
  - {cast: Clone, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Hill Giant], if_asked: true}
  - expect: {cards: {Clone: {name: Hill Giant, colors: [red], power: 3, tapped: false, controller: Alex}}}
