format: 1
id: creature-attacks-only-one-defender
title: One creature can't be declared as attacking both a player and a planeswalker
rules:
  2026-04: ["508.1b", "508.1a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - {attack: [{creature: Grizzly Bears, against: Bianca}, {creature: Grizzly Bears, against: Jace Beleren}], by: Alex, refused: true}
  - {attack: {Grizzly Bears: Jace Beleren}, by: Alex}
  - expect: {cards: {Grizzly Bears: {attacks: Jace Beleren}}}
