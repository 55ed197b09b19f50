format: 1
id: drawback-is-an-ability
title: A creature that loses all abilities loses "can't block" too
rules:
  2026-04: ["113.2a"]
examples: ["113.2a-1"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    hand: [Eaten by Piranhas]
    battlefield: [2 Island, Goblin Raider]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
branches:
  - name: as printed
    steps:
      - {block: {Goblin Raider: Grizzly Bears}, by: Bianca, refused: true}
  - name: without abilities
    steps:
      - {cast: Eaten by Piranhas, by: Bianca, targets: [Goblin Raider]}
      - resolve: all
      - {block: {Goblin Raider: Grizzly Bears}, by: Bianca}
      - expect: {cards: {Goblin Raider: {blocking: true}}}
