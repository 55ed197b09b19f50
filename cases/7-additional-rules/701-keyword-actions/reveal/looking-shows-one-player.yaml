format: 1
id: looking-shows-one-player
title: Cards that a player looks at are shown to nobody else
rules:
  2026-04: ["701.20e"]
players:
  - name: Alex
    battlefield: [2 Island]
    hand: [Impulse]
    library: [Grizzly Bears, Hill Giant, Craw Wurm, Shock, Plains]
  - name: Bianca
steps:
  - {cast: Impulse, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears], expect: {cards: {Hill Giant: {zone: library, visible_to: [Alex]}}}}
      - {by: Alex, order: [Hill Giant, Craw Wurm, Shock], if_asked: true}
  - expect:
      cards: {Grizzly Bears: {zone: hand}}
