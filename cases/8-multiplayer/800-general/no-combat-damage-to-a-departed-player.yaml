format: 1
id: no-combat-damage-to-a-departed-player
title: A creature attacking a player who has left deals no combat damage
rules:
  2014-07: ["800.4e"]
  2026-04: ["800.4e"]
notes: >-
  Child of Night has lifelink, so Alex would gain life if its damage were dealt to anyone. The Giant
  still hits Carissa.
players:
  - {name: Alex, battlefield: [Child of Night, Hill Giant]}
  - name: Bianca
  - name: Carissa
steps:
  - attack: {Child of Night: Bianca, Hill Giant: Carissa}
    by: Alex
branches:
  - name: bianca-leaves
    steps:
      - concede: Bianca
      - advance: end-combat
      - expect:
          players:
            Alex: {life: 20}
            Carissa: {life: 17}
  - name: bianca-stays
    steps:
      - advance: end-combat
      - expect:
          players:
            Alex: {life: 22}
            Bianca: {life: 18}
            Carissa: {life: 17}
