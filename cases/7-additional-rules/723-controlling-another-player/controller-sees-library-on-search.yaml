format: 1
id: controller-sees-library-on-search
title: Both players see the whole library that a controlled player searches
rules:
  2024-02: ["720.4"]
  2026-04: ["723.4"]
examples: [controller-sees-library-on-search]
notes: >-
  That includes the nine cards that Flooded Strand cannot find. The library and the life paid are
  Bianca's.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Swamp]}
  - name: Bianca
    battlefield: [Flooded Strand]
    library: [Island, 9 Runeclaw Bear]
  - name: Carissa
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - activate: Flooded Strand
    by: Bianca
    decided_by: Alex
  - resolve: all
    choices:
      - by: Bianca
        decided_by: Alex
        pick: [Island]
        expect:
          count:
            - {zone: library, owner: Bianca, visible_to: [Alex, Bianca], is: 10}
  - expect:
      players:
        Alex: {life: 20}
        Bianca: {life: 19}
      cards:
        Island: {zone: battlefield, controller: Bianca}
