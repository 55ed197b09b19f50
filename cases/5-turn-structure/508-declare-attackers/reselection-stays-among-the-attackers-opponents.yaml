format: 1
id: reselection-stays-among-the-attackers-opponents
title: An attacker can't be turned towards its own controller
rules:
  2026-04: ["508.7c"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    hand: [Portal Mage]
    battlefield: [3 Island]
  - name: Carissa
    battlefield: [Jace Beleren]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {cast: Portal Mage, by: Bianca}
  - resolve: all
    choices:
      - {by: Bianca, pick: [Hill Giant], if_asked: true}
      - {by: Bianca, accept: true, if_asked: true}
      - {by: Bianca, pick: [Alex], refused: true}
      - {by: Bianca, pick: [Jace Beleren]}
  - expect:
      cards: {Hill Giant: {attacks: Jace Beleren}}
