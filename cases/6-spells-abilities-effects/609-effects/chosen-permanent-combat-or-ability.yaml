format: 1
id: chosen-permanent-combat-or-ability
title: A shield against a chosen permanent stops its next damage, from combat or from an ability
rules:
  2008-10: ["419.8a"]
  2026-04: ["609.7", "609.7a"]
notes: >-
  The source is chosen as the Circle's ability resolves, before any damage is in sight. Hill Giant
  was not chosen, so its 3 damage is dealt. The Pyromancer's 1 is prevented.
players:
  - name: Alex
    battlefield: [Prodigal Pyromancer, Hill Giant]
  - name: Bianca
    battlefield: ["Circle of Protection: Red", Plains]
steps:
  - activate: "Circle of Protection: Red"
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, pick: [Prodigal Pyromancer]}
branches:
  - name: combat
    steps:
      - attack: {Prodigal Pyromancer: Bianca, Hill Giant: Bianca}
        by: Alex
      - advance: end-combat
      - expect:
          players:
            Bianca: {life: 17}
  - name: ability
    steps:
      - attack: {Hill Giant: Bianca}
        by: Alex
      - advance: end-combat
      - expect:
          players:
            Bianca: {life: 17}
      - activate: Prodigal Pyromancer
        by: Alex
        targets: [Bianca]
      - resolve: all
      - expect:
          players:
            Bianca: {life: 17}
