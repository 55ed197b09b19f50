format: 1
id: source-after-combat-damage-is-assigned
title: Combat damage is dealt at once, and a creature that then leaves can't be chosen as a source
rules:
  2026-04: ["609.7", "609.7a"]
notes: >-
  Nothing on the stack refers to the Giant, and its damage has been dealt already. For the old
  result see source-after-combat-damage-is-assigned-2008.
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [Hill Giant, Raging Goblin, Wall of Stone, Island]
  - name: Bianca
    battlefield: ["Circle of Protection: Red", Plains]
steps:
  - attack: {Hill Giant: Bianca}
    by: Alex
  - advance: combat-damage
  - cast: Unsummon
    by: Alex
    targets: [Hill Giant]
  - resolve: top
  - activate: "Circle of Protection: Red"
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, pick: [Hill Giant], refused: true}
      - {by: Bianca, pick: [Raging Goblin]}
  - expect:
      players:
        Bianca: {life: 17}
