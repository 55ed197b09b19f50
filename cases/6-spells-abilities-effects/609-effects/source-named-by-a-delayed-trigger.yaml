format: 1
id: source-named-by-a-delayed-trigger
title: A card in exile may be chosen as a source while a delayed trigger is waiting to return it
rules:
  2026-04: ["609.7a"]
notes: >-
  The shield names the Giant, so the Goblin's damage is dealt. For the old result see
  source-named-by-a-delayed-trigger-2008.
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
      - {by: Bianca, pick: [Hill Giant]}
    shows: ["609.7a"]
  - attack: {Raging Goblin: Bianca}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 19}
      cards:
        Hill Giant: {zone: exile}
