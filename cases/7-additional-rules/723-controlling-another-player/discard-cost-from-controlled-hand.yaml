format: 1
id: discard-cost-from-controlled-hand
title: A discard that a controlled player's spell costs comes from her hand
rules:
  2024-02: ["720.5a"]
  2026-04: ["723.5a"]
examples: [discard-cost-from-controlled-hand]
notes: >-
  Alex's Forest is not on offer. Bianca draws a second card that she could discard, so that every
  engine has to ask.
players:
  - {name: Alex, hand: [Forest], battlefield: [Mindslaver, 4 Island]}
  - name: Bianca
    hand: [Tormenting Voice, Serra Angel]
    battlefield: [2 Mountain]
    library: [Hill Giant, 4 Swamp]
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - cast: Tormenting Voice
    by: Bianca
    decided_by: Alex
    choices:
      - {by: Bianca, decided_by: Alex, pick: [Serra Angel], offered: [Serra Angel, Hill Giant]}
  - resolve: all
  - expect:
      players:
        Alex: {hand: [Forest]}
        Bianca: {hand: 3, graveyard: [Serra Angel, Tormenting Voice]}
