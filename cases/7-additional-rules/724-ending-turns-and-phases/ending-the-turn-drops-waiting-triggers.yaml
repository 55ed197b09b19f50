format: 1
id: ending-the-turn-drops-waiting-triggers
title: Triggers from Day's Undoing's own draws never reach the stack
rules:
  2026-04: ["724.1a"]
players:
  - name: Alex
    battlefield: [3 Island]
    hand: [Day's Undoing]
  - name: Bianca
    battlefield: [Underworld Dreams]
steps:
  - {cast: Day's Undoing, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {life: 20, hand: 7}}
      game: {turn: Bianca}
