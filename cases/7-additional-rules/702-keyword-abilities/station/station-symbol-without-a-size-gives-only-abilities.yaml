format: 1
id: station-symbol-without-a-size-gives-only-abilities
title: A station symbol with no power and toughness gives its ability at that many charge counters, and makes no creature
rules:
  2026-04: ["721.2a"]
players:
  - name: Alex
    battlefield: [{card: Lumen-Class Frigate, counters: {charge: 1}}, Llanowar Elves]
  - name: Bianca
steps:
  - expect: {cards: {Llanowar Elves: {power: 1}}}
  - {activate: Lumen-Class Frigate, by: Alex, choices: [{by: Alex, pick: [Llanowar Elves], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {power: 2}, Lumen-Class Frigate: {counters: {charge: 2}, types: [Artifact], keywords: []}}}
