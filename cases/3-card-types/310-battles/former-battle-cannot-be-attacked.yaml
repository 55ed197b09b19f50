format: 1
id: former-battle-cannot-be-attacked
title: A permanent that has stopped being a battle can't be attacked, although it keeps its protector
rules:
  2026-04: ["506.3", "310.5"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Invasion of Dominaria, 3 Forest]
    hand: [Song of the Dryads]
  - name: Bianca
branches:
  - name: now a land
    steps:
      - {cast: Song of the Dryads, by: Alex, targets: [Invasion of Dominaria]}
      - resolve: all
      - {attack: {Grizzly Bears: Invasion of Dominaria}, by: Alex, refused: true}
  - name: still a battle
    steps:
      - {attack: {Grizzly Bears: Invasion of Dominaria}, by: Alex}
      - expect: {cards: {Grizzly Bears: {attacks: Invasion of Dominaria}}}
