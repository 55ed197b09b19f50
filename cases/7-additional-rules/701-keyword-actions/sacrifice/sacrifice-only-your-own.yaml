format: 1
id: sacrifice-only-your-own
title: A player can't sacrifice a creature that another controls
rules:
  2026-04: ["701.21a"]
players:
  - name: Alex
    battlefield: [Goblin Bombardment]
    hand: [Ornithopter]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {activate: Goblin Bombardment, by: Alex, targets: [Bianca], refused: true}
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - activate: Goblin Bombardment
    by: Alex
    targets: [Bianca]
    choices:
      - {by: Alex, pick: [Ornithopter], if_asked: true}
  - resolve: all
  - expect:
      players: {Bianca: {life: 19}}
      cards: {Grizzly Bears: {zone: battlefield}}
