format: 1
id: source-named-by-a-delayed-trigger-2008
title: A card that a delayed trigger is waiting to return can't be chosen as a source
rules:
  2008-10: ["419.8a"]
notes: >-
  The delayed trigger is not on the stack yet. For today's result see source-named-by-a-delayed-trigger.
players:
  - name: Alex
    battlefield: [Hill Giant, Raging Goblin, Wall of Stone]
  - name: Bianca
    hand: [Secluded Steppe]
    battlefield: [Astral Slide, "Circle of Protection: Red", 2 Plains]
steps:
  - activate: Secluded Steppe
    by: Bianca
    ability: cycling
    choices:
      - {by: Bianca, pick: [Hill Giant]}
  - resolve: all
    choices:
      - {by: Bianca, accept: true}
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
        Hill Giant: {zone: exile}
