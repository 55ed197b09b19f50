format: 1
id: siege-is-attacked-by-its-controller
title: A Siege can be attacked by its controller, but not by its protector
rules:
  2026-04: ["310.5", "310.8b"]
players:
  - name: Alex
    battlefield: [Invasion of Innistrad, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {attack: {Grizzly Bears: Invasion of Innistrad}, by: Alex}
  - advance: end-combat
  - expect:
      cards: {Invasion of Innistrad: {defense: 3}}
      players: {Bianca: {life: 20}}
  - advance: {turn: Bianca, step: main-1}
  - {attack: {Hill Giant: Invasion of Innistrad}, by: Bianca, refused: true}
  - {attack: {Hill Giant: Alex}, by: Bianca}
  - expect:
      cards: {Hill Giant: {attacking: true}}
