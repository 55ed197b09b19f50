format: 1
id: siege-is-attacked-by-its-controller
title: A Siege can be attacked by its controller, but not by its protector
rules:
  2026-04: ["310.5", "310.8b"]
players:
  - name: Alex
    battlefield: [Invasion of Dominaria, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {attack: {Grizzly Bears: Invasion of Dominaria}, by: Alex}
  - advance: end-combat
  - expect:
      cards: {Invasion of Dominaria: {defense: 3}}
      players: {Bianca: {life: 20}}
  - advance: {turn: Bianca, step: main-1}
  - {attack: {Hill Giant: Invasion of Dominaria}, by: Bianca, refused: true}
  - {attack: {Hill Giant: Alex}, by: Bianca}
  - expect:
      cards: {Hill Giant: {attacking: true}}
