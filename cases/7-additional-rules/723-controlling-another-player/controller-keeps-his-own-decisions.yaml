format: 1
id: controller-keeps-his-own-decisions
title: A player who controls another still casts his own spells and makes his own choices
rules:
  2024-02: ["720.8"]
  2026-04: ["723.8"]
notes: >-
  On Bianca's turn Alex picks what he sacrifices to her Edict, and casts his own Shock.
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mindslaver, 5 Mountain, Runeclaw Bear, Hill Giant]
  - {name: Bianca, hand: [Diabolic Edict], battlefield: [2 Swamp]}
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - cast: Diabolic Edict
    by: Bianca
    decided_by: Alex
    targets: [Alex]
  - cast: Shock
    by: Alex
    targets: [Bianca]
  - resolve: all
    choices:
      - {by: Alex, pick: [Runeclaw Bear]}
  - expect:
      players:
        Alex: {decided_by: Alex}
        Bianca: {life: 18}
      cards:
        Runeclaw Bear: {zone: graveyard}
