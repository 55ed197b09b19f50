format: 1
id: the-one-attacker-is-the-one-that-must
title: When only one creature may attack, it has to be the one that attacks if able
rules:
  2026-04: ["508.1d"]
examples: ["508.1d-1"]
players:
  - name: Alex
    battlefield: [Goblin Brigand, Grizzly Bears]
  - name: Bianca
    battlefield: [Dueling Grounds]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex, no_control: the Brigand is the only legal attacker, refused: true}
  - {attack: {Grizzly Bears: Bianca, Goblin Brigand: Bianca}, by: Alex, no_control: the Brigand is the only legal attacker, refused: true}
  - {attack: {}, by: Alex, refused: true}
  - {attack: {Goblin Brigand: Bianca}, by: Alex}
  - expect:
      cards: {Goblin Brigand: {attacking: true}, Grizzly Bears: {attacking: false}}
