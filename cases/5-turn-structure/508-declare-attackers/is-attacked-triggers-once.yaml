format: 1
id: is-attacked-triggers-once
title: Curse of Vitality triggers once however many creatures attack the enchanted player
rules:
  2026-04: ["508.3b"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears, {card: Curse of Vitality, attached_to: Bianca}]
  - name: Bianca
steps:
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - expect:
      game: {stack: 1}
  - resolve: all
  - expect:
      players: {Alex: {life: 22}}
