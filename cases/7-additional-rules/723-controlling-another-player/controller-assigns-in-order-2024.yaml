format: 1
id: controller-assigns-in-order-2024
title: In 2024 a player's controller must assign her creature's damage in the order that he chose
rules:
  2024-02: ["720.5", "510.1c"]
notes: >-
  The Giant is first, so it must be given 3 of the Wurm's 6 damage before the Wall gets any.
players:
  - name: Alex
    battlefield: [Mindslaver, 4 Island, Hill Giant, Wall of Stone]
  - {name: Bianca, battlefield: [Craw Wurm]}
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - attack: {Craw Wurm: Alex}
    by: Bianca
    decided_by: Alex
  - block: {Hill Giant: Craw Wurm, Wall of Stone: Craw Wurm}
    by: Alex
    choices:
      - {by: Bianca, decided_by: Alex, order: [Hill Giant, Wall of Stone]}
  - advance: end-combat
    choices:
      - {by: Bianca, decided_by: Alex, assign: {Hill Giant: 1, Wall of Stone: 5}, refused: true}
      - {by: Bianca, decided_by: Alex, assign: {Hill Giant: 4, Wall of Stone: 2}}
  - expect:
      cards:
        Hill Giant: {zone: graveyard}
        Wall of Stone: {damage: 2}
