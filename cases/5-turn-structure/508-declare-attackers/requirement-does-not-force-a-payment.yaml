format: 1
id: requirement-does-not-force-a-payment
title: A creature that must attack may stay home when attacking has a cost
rules:
  2026-04: ["508.1d"]
players:
  - name: Alex
    battlefield: [Goblin Brigand, 2 Mountain]
  - name: Bianca
    battlefield: [Propaganda]
steps:
  - {attack: {}, by: Alex}
  - advance: main-2
  - expect:
      game: {step: main-2}
      players: {Bianca: {life: 20}}
      count: [{name: Mountain, tapped: true, is: 0}]
