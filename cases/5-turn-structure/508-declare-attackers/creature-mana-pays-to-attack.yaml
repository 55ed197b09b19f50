format: 1
id: creature-mana-pays-to-attack
title: A creature that stays home may make mana for the cost to attack
rules:
  2026-04: ["508.1i"]
players:
  - {name: Alex, battlefield: [Hill Giant, Llanowar Elves, Forest]}
  - {name: Bianca, battlefield: [Propaganda]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex, pay: [Forest, Llanowar Elves]}
  - expect: {cards: {Hill Giant: {attacking: true}, Llanowar Elves: {tapped: true}}}
