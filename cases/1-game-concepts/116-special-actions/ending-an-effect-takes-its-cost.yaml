format: 1
id: ending-an-effect-takes-its-cost
title: A Licid's effect is ended only by paying for it
rules:
  2026-04: ["116.2c"]
players:
  - name: Alex
    battlefield: [Gliding Licid, Grizzly Bears, {card: Island, as: first}]
    hand: [{card: Island, as: second}]
  - name: Bianca
steps:
  - {activate: Gliding Licid, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {special: Gliding Licid, by: Alex, refused: true}
  - {play: second, by: Alex}
  - {special: Gliding Licid, by: Alex}
  - expect: {cards: {second: {tapped: true}, Gliding Licid: {types: [Creature]}}}
