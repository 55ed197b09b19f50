format: 1
id: stolen-creature-is-not-sacrificed-by-its-old-controller
title: A player told to sacrifice a creature that another player now controls sacrifices nothing
rules:
  2026-04: ["701.21a"]
players:
  - name: Alex
    battlefield: [5 Mountain]
    hand: [Through the Breach, Hill Giant]
  - name: Bianca
    battlefield: [4 Mountain]
    hand: [Blind with Anger]
steps:
  - {cast: Through the Breach, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Hill Giant], if_asked: true}]}
branches:
  - name: kept
    steps:
      - advance: end
      - resolve: all
      - expect: {cards: {Hill Giant: {zone: graveyard}}}
  - name: stolen
    steps:
      - {cast: Blind with Anger, by: Bianca, targets: [Hill Giant]}
      - resolve: all
      - advance: end
      - resolve: all
      - expect: {cards: {Hill Giant: {zone: battlefield, controller: Bianca}}}
