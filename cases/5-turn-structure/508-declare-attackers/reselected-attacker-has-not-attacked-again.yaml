format: 1
id: reselected-attacker-has-not-attacked-again
title: A creature turned towards another player deals its damage there, with no new attack trigger and no attack cost
rules:
  2026-04: ["508.7a", "508.7b"]
players:
  - name: Alex
    battlefield: [Hill Giant, 2 Mountain]
  - name: Bianca
    hand: [Portal Mage]
    battlefield: [3 Island]
  - name: Carissa
    battlefield: [Hissing Miasma, Ghostly Prison]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {cast: Portal Mage, by: Bianca}
  - resolve: all
    choices:
      - {by: Bianca, pick: [Hill Giant], if_asked: true}
      - {by: Bianca, accept: true, if_asked: true}
      - {by: Bianca, pick: [Carissa]}
  - advance: end-combat
  - expect:
      players: {Alex: {life: 20}, Bianca: {life: 20}, Carissa: {life: 17}}
      count: [{name: Mountain, tapped: true, is: 0}]
