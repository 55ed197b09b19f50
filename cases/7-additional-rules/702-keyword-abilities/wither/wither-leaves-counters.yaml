format: 1
id: wither-leaves-counters
title: Wither damage puts -1/-1 counters on a creature and marks none
rules:
  2026-04: ["702.80a"]
players:
  - name: Alex
    battlefield: [Sickle Ripper]
  - name: Bianca
    battlefield: [Giant Spider]
steps:
  - {attack: {Sickle Ripper: Bianca}, by: Alex}
  - {block: {Giant Spider: Sickle Ripper}, by: Bianca}
  - advance: end-combat
  - expect:
      cards: {Giant Spider: {counters: {"-1/-1": 2}, damage: 0, power: 0, toughness: 2}}
