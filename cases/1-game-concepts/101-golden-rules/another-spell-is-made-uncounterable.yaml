format: 1
id: another-spell-is-made-uncounterable
title: Vexing Shusher's ability keeps the targeted spell from being countered
rules:
  2026-04: ["101.2"]
players:
  - name: Alex
    battlefield: [Vexing Shusher, 3 Forest]
    hand: [Grizzly Bears]
  - name: Bianca
    battlefield: [2 Island]
    hand: [Counterspell]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {cast: Counterspell, by: Bianca, targets: [Grizzly Bears]}
  - {activate: Vexing Shusher, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Counterspell: {zone: graveyard}}}
