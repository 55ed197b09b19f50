format: 1
id: source-named-by-a-waiting-shield
title: A creature that has left may be chosen as a source while an earlier shield names it
rules:
  2026-04: ["609.7", "609.7a"]
notes: >-
  The first shield is still waiting to apply, so the object that it refers to is a legal choice.
  Both shields then name the Giant, and the Goblin's damage is dealt. For the old result see
  source-named-by-a-waiting-shield-2008.
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [Hill Giant, Raging Goblin, Wall of Stone, Island]
  - name: Bianca
    battlefield: ["Circle of Protection: Red", 2 Plains]
steps:
  - activate: "Circle of Protection: Red"
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, pick: [Hill Giant]}
  - cast: Unsummon
    by: Alex
    targets: [Hill Giant]
  - resolve: all
  - activate: "Circle of Protection: Red"
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, pick: [Hill Giant]}
    shows: ["609.7a"]
  - attack: {Raging Goblin: Bianca}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 19}
      cards:
        Hill Giant: {zone: hand}
