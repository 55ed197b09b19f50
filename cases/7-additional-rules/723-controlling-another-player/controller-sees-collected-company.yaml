format: 1
id: controller-sees-collected-company
title: Both players see the six cards of a controlled player's Collected Company
rules:
  2024-02: ["720.4"]
  2026-04: ["723.4"]
examples: [homework-collected-company]
notes: >-
  Alex makes the selection, but Bianca is the one told to look, so she sees the cards too. The
  creatures enter under her control.
players:
  - {name: Alex, hand: [Worst Fears], battlefield: [8 Swamp]}
  - name: Bianca
    hand: [Collected Company]
    battlefield: [4 Forest]
    library: [Runeclaw Bear, Llanowar Elves, 4 Island, Serra Angel]
  - name: Carissa
steps:
  - cast: Worst Fears
    by: Alex
    targets: [Bianca]
  - advance: {turn: Bianca, step: upkeep}
  - cast: Collected Company
    by: Bianca
    decided_by: Alex
  - resolve: all
    choices:
      - by: Bianca
        decided_by: Alex
        pick: [Runeclaw Bear, Llanowar Elves]
        expect:
          cards:
            Serra Angel: {visible_to: []}
          count:
            - {zone: library, owner: Bianca, visible_to: [Alex, Bianca], is: 6}
  - expect:
      cards:
        Runeclaw Bear: {zone: battlefield, controller: Bianca}
        Llanowar Elves: {zone: battlefield, controller: Bianca}
