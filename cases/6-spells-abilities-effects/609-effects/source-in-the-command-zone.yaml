format: 1
id: source-in-the-command-zone
title: A face-up plane may be chosen as a source, although it deals no damage
rules:
  2026-04: ["609.7a"]
notes: >-
  Krosa makes the Goblin a 3/3. Its damage is dealt when the shield names Krosa, and is prevented when
  the shield names the Goblin: only then does Bianca survive it. The life that she gains is not checked.
game: {variant: planechase}
players:
  - name: Alex
    battlefield: [Raging Goblin]
    command: [Krosa]
  - name: Bianca
    life: 3
    hand: [Reverse Damage]
    battlefield: [3 Plains]
steps:
  - attack: {Raging Goblin: Bianca}
    by: Alex
  - cast: Reverse Damage
    by: Bianca
branches:
  - name: plane
    steps:
      - resolve: all
        choices:
          - {by: Bianca, pick: [Krosa]}
      - advance: combat-damage
      - expect:
          players:
            Bianca: {status: lost}
  - name: goblin
    steps:
      - resolve: all
        choices:
          - {by: Bianca, pick: [Raging Goblin]}
      - advance: end-combat
      - expect:
          players:
            Bianca: {status: playing}
