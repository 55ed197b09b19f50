format: 1
id: static-ability-works-on-the-stack
title: A spell that says it cannot be countered resolves through Counterspell
rules:
  2026-04: ["604.5"]
players:
  - name: Alex
    hand: [Abrupt Decay]
    battlefield: [Swamp, Forest]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island, Grizzly Bears]
steps:
  - {cast: Abrupt Decay, by: Alex, targets: [Grizzly Bears]}
  - {cast: Counterspell, by: Bianca, targets: [Abrupt Decay]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
