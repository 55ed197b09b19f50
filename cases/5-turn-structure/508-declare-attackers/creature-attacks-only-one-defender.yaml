format: 1
id: creature-attacks-only-one-defender
title: One creature can't be declared as attacking both a player and a planeswalker
rules:
  2026-04: ["508.1b", "508.1a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani}]
steps:
  - {attack: [{creature: Grizzly Bears, against: Bianca}, {creature: Grizzly Bears, against: ajani}], by: Alex, refused: true}
  - {attack: {Grizzly Bears: ajani}, by: Alex}
  - expect: {cards: {Grizzly Bears: {attacks: ajani}}}
