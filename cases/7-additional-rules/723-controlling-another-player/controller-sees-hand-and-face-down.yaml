format: 1
id: controller-sees-hand-and-face-down
title: A player's controller sees her hand and her face-down creatures, and nobody else does
rules:
  2024-02: ["720.4"]
  2026-04: ["723.4"]
examples: [controller-sees-hand-and-face-down]
notes: >-
  The sharing goes one way, so Bianca does not see Alex's Fog, and it lasts only for the controlled
  turn.
game: {turn: Bianca}
players:
  - {name: Alex, hand: [Fog], battlefield: [Mindslaver, 4 Island]}
  - name: Bianca
    hand: [Lightning Bolt, Exalted Angel]
    battlefield: [3 Mountain]
  - name: Carissa
steps:
  - cast: Exalted Angel
    by: Bianca
    using: morph
  - resolve: all
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      cards:
        Lightning Bolt: {visible_to: [Bianca]}
        Exalted Angel: {visible_to: [Bianca]}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards:
        Lightning Bolt: {visible_to: [Alex, Bianca]}
        Exalted Angel: {face_down: true, visible_to: [Alex, Bianca]}
        Fog: {visible_to: [Alex]}
  - advance: {turn: Carissa, step: upkeep}
  - expect:
      cards:
        Lightning Bolt: {visible_to: [Bianca]}
        Exalted Angel: {visible_to: [Bianca]}
