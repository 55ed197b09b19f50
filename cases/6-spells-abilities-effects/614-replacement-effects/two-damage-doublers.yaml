format: 1
id: two-damage-doublers
title: Two damage doublers each apply once, so 2 damage becomes 8
rules:
  2008-10: ["419.6a"]
  2026-04: ["614.5"]
examples: [two-damage-doublers]
players:
  - name: Alex
    battlefield: [2 Gratuitous Violence, Runeclaw Bear]
  - name: Bianca
steps:
  - attack: {Runeclaw Bear: Bianca}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 12}
