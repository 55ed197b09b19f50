format: 1
id: source-named-by-a-waiting-shield-2008
title: A creature that has left can't be chosen as a source just because an earlier shield names it
rules:
  2008-10: ["419.8a"]
notes: >-
  Only an object on the stack can keep a departed source available. For today's result see
  source-named-by-a-waiting-shield.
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
      - {by: Bianca, pick: [Hill Giant], refused: true}
      - {by: Bianca, pick: [Raging Goblin]}
  - attack: {Raging Goblin: Bianca}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 20}
      cards:
        Hill Giant: {zone: hand}
