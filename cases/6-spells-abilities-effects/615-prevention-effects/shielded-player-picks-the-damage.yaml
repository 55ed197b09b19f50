format: 1
id: shielded-player-picks-the-damage
title: A shielded player chooses which of two attackers' damage is prevented
rules:
  2008-10: ["419.7b"]
  2026-04: ["615.7"]
notes: >-
  Bianca is dealt 2 damage either way. Lifelink shows whose damage it was.
players:
  - name: Alex
    battlefield: [Child of Night, Hill Giant]
  - name: Bianca
    hand: [Healing Salve]
    battlefield: [Plains]
steps:
  - attack: {Child of Night: Bianca, Hill Giant: Bianca}
    by: Alex
  - cast: Healing Salve
    by: Bianca
    targets: [Bianca]
    modes: [2]
  - resolve: all
branches:
  - name: child-of-night
    steps:
      - advance: end-combat
        choices:
          - {by: Bianca, assign: {Child of Night: 2, Hill Giant: 1}}
      - expect:
          players:
            Alex: {life: 20}
            Bianca: {life: 18}
  - name: hill-giant
    steps:
      - advance: end-combat
        choices:
          - {by: Bianca, assign: {Hill Giant: 3}}
      - expect:
          players:
            Alex: {life: 22}
            Bianca: {life: 18}
