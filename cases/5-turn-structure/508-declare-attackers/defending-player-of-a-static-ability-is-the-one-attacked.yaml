format: 1
id: defending-player-of-a-static-ability-is-the-one-attacked
title: Neurok Spy looks only at the player whom it attacks for an artifact
rules:
  2026-04: ["508.5a"]
players:
  - name: Alex
    battlefield: [Neurok Spy, Hill Giant]
  - name: Bianca
    battlefield: [Horned Turtle]
  - name: Carissa
    battlefield: [Ornithopter]
steps:
  - {attack: {Hill Giant: Carissa, Neurok Spy: Bianca}, by: Alex}
  - {block: {Horned Turtle: Neurok Spy}, by: Bianca}
  - expect: {cards: {Neurok Spy: {blocked: true}}}
