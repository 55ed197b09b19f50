format: 1
id: reselection-stays-in-the-attackers-range
title: An attacker can't be turned towards a player outside its controller's range of influence
rules:
  2026-04: ["508.7e"]
game: {range: 1}
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    hand: [Portal Mage]
    battlefield: [3 Island]
    range: 2
  - name: Carissa
  - name: Dan
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {cast: Portal Mage, by: Bianca}
  - resolve: all
    choices:
      - {by: Bianca, pick: [Hill Giant], if_asked: true}
      - {by: Bianca, accept: true, if_asked: true}
      - {by: Bianca, pick: [Carissa], refused: true}
      - {by: Bianca, pick: [Dan]}
  - expect:
      cards: {Hill Giant: {attacks: Dan}}
