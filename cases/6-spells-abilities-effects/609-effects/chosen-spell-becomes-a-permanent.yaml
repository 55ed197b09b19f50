format: 1
id: chosen-spell-becomes-a-permanent
title: A shield against a creature spell stops damage from the creature that it becomes
rules:
  2008-10: ["419.8a"]
  2026-04: ["609.7", "609.7a", "400.7c"]
players:
  - name: Alex
    hand: [Ball Lightning]
    battlefield: [Raging Goblin, 3 Mountain]
  - name: Bianca
    battlefield: ["Circle of Protection: Red", Plains]
steps:
  - cast: Ball Lightning
    by: Alex
  - activate: "Circle of Protection: Red"
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, pick: [Ball Lightning]}
  - attack: {Ball Lightning: Bianca, Raging Goblin: Bianca}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 19}
