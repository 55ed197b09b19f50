format: 1
id: attacked-battle-waits-for-its-new-protector
title: A battle whose protector leaves gets a new one only once it is no longer being attacked
rules:
  2026-04: ["704.5w", "310.10"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Invasion of Dominaria, protector: Bianca}]
  - name: Bianca
  - name: Carissa
  - name: Dan
steps:
  - {attack: {Grizzly Bears: Invasion of Dominaria}, by: Alex}
  - concede: Bianca
  - pass: Alex
  - {advance: main-2, choices: [{by: Alex, pick: [Dan]}]}
  - expect: {cards: {Invasion of Dominaria: {protector: Dan}}}
