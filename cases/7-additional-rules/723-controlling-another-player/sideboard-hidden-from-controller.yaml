format: 1
id: sideboard-hidden-from-controller
title: A player's controller does not see her sideboard
rules:
  2024-02: ["720.4"]
  2026-04: ["723.4"]
examples: [sideboard-hidden-from-controller]
notes: >-
  Her hand is in the game and is shared. Her sideboard is outside it and is not.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island]}
  - {name: Bianca, hand: [Shock], sideboard: [15 Forest]}
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards:
        Shock: {visible_to: [Alex, Bianca]}
      count:
        - {zone: sideboard, visible_to: [Bianca], is: 15}
