format: 1
id: source-after-combat-damage-is-assigned-2008
title: A creature whose combat damage is on the stack may be chosen as a source after it has left
rules:
  2008-10: ["419.8a"]
notes: >-
  Combat damage waits on the stack, and would be dealt although the Giant has gone. For today's
  result see source-after-combat-damage-is-assigned.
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
branches:
  - name: giant-chosen
    steps:
      - resolve: all
        choices:
          - {by: Bianca, pick: [Hill Giant]}
      - expect:
          players:
            Bianca: {life: 20}
          cards:
            Hill Giant: {zone: hand}
  - name: goblin-chosen
    steps:
      - resolve: all
        choices:
          - {by: Bianca, pick: [Raging Goblin]}
      - expect:
          players:
            Bianca: {life: 17}
