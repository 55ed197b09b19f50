format: 1
id: sacrifice-cost-from-controlled-player
title: A sacrifice that a controlled player's spell costs comes from her creatures
rules:
  2024-02: ["720.5a"]
  2026-04: ["723.5a"]
examples: [sacrifice-cost-from-controlled-player]
notes: >-
  Alex's Bear is not on offer. Bianca has two creatures, so that every engine has to ask.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island, Runeclaw Bear]}
  - name: Bianca
    hand: [Village Rites]
    battlefield: [Swamp, Serra Angel, Hill Giant]
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - cast: Village Rites
    by: Bianca
    decided_by: Alex
    choices:
      - {by: Bianca, decided_by: Alex, pick: [Serra Angel], offered: [Serra Angel, Hill Giant]}
  - expect:
      cards:
        Serra Angel: {zone: graveyard}
        Runeclaw Bear: {zone: battlefield}
