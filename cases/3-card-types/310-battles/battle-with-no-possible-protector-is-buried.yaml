format: 1
id: battle-with-no-possible-protector-is-buried
title: A Siege goes to the graveyard if its controller has no opponent in range to protect it
rules:
  2026-04: ["704.5w", "310.10"]
notes: >-
  Both of Alex's neighbours leave, and Carissa comes into his range only as the next turn begins.
game: {range: 1}
players:
  - name: Alex
    battlefield: [{card: Invasion of Dominaria, protector: Bianca}]
  - name: Bianca
  - name: Carissa
  - name: Dan
steps:
  - concede: Dan
  - concede: Bianca
  - pass: Alex
  - expect: {cards: {Invasion of Dominaria: {zone: graveyard}}}
