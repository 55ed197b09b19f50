format: 1
id: controlled-player-is-still-active
title: The controlled player is the active player, and her controller is not
rules:
  2024-02: ["720.3"]
  2026-04: ["723.3"]
notes: >-
  Bianca draws for the turn and can play a land. Alex cannot play his own until his own turn.
players:
  - {name: Alex, hand: [Mountain], battlefield: [Mindslaver, 4 Island]}
  - {name: Bianca, hand: [Forest]}
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - expect:
      players:
        Alex: {hand: 1}
        Bianca: {hand: 2}
branches:
  - name: her-land
    steps:
      - play: Forest
        by: Bianca
        decided_by: Alex
      - expect:
          cards:
            Forest: {zone: battlefield, controller: Bianca}
  - name: his-land
    steps:
      - play: Mountain
        by: Alex
        refused: true
      - advance: {turn: Alex, step: main-1}
      - play: Mountain
        by: Alex
      - expect:
          cards:
            Mountain: {zone: battlefield}
