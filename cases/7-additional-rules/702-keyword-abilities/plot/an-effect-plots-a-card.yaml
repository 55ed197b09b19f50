format: 1
id: an-effect-plots-a-card
title: A card without plot that an effect plots can be cast free in a later turn
rules:
  2026-04: ["702.170c"]
players:
  - name: Alex
    battlefield: [4 Forest, Island]
    hand: [Make Your Own Luck]
    library: [Craw Wurm, {card: Forest, as: a}, {card: Forest, as: b}, 3 Plains]
  - name: Bianca
setup:
  - {cast: Make Your Own Luck, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Craw Wurm], if_asked: true}
  - expect:
      cards: {Craw Wurm: {zone: exile}}
steps:
  - advance: {turn: Alex, step: main-1}
  - {cast: Craw Wurm, by: Alex, using: plot}
  - resolve: all
  - expect:
      cards: {Craw Wurm: {zone: battlefield}}
      count: [{is: 0, types: [Land], tapped: true}]
