format: 1
id: chosen-permanent-combat-or-ability
title: A shield against a chosen permanent stops its next damage, from combat or from an ability
rules:
  2008-10: ["419.8a"]
  2026-04: ["609.7", "609.7a"]
notes: >-
  The source is chosen as Reverse Damage resolves, before any damage is in sight. Hill Giant was not
  chosen, so its 3 damage is dealt. The Sorcerer's 1 is prevented and gains Bianca 1 life.
players:
  - name: Alex
    battlefield: [Prodigal Sorcerer, Hill Giant]
  - name: Bianca
    hand: [Reverse Damage]
    battlefield: [3 Plains]
steps:
  - cast: Reverse Damage
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, pick: [Prodigal Sorcerer]}
branches:
  - name: combat
    steps:
      - attack: {Prodigal Sorcerer: Bianca, Hill Giant: Bianca}
        by: Alex
      - advance: end-combat
      - expect:
          players:
            Bianca: {life: 18}
  - name: ability
    steps:
      - attack: {Hill Giant: Bianca}
        by: Alex
      - advance: end-combat
      - expect:
          players:
            Bianca: {life: 17}
      - activate: Prodigal Sorcerer
        by: Alex
        targets: [Bianca]
      - resolve: all
      - expect:
          players:
            Bianca: {life: 18}
