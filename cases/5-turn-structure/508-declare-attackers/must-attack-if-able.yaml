format: 1
id: must-attack-if-able
title: A creature that attacks each combat if able can't be left at home
rules:
  2026-04: ["508.1d"]
players:
  - name: Alex
    battlefield: [Goblin Brigand, Grizzly Bears]
  - name: Bianca
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex, refused: true}
  - {attack: {Goblin Brigand: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - expect:
      cards: {Goblin Brigand: {attacking: true}}
