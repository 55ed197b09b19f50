format: 1
id: untapping-as-a-cost-needs-a-tapped-creature
title: A cost of untapping a creature can be paid only with one that is tapped
rules:
  2026-04: ["118.3"]
players:
  - name: Alex
    battlefield: [Halo Fountain, Hill Giant, Plains]
  - name: Bianca
steps:
  - {activate: Halo Fountain, by: Alex, ability: Citizen, refused: true}
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {activate: Halo Fountain, by: Alex, ability: Citizen, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Hill Giant: {tapped: false}}, count: [{token: Citizen, is: 1}]}
