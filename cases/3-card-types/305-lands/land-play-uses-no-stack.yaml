format: 1
id: land-play-uses-no-stack
title: A played land is on the battlefield at once, and its player still has priority
rules:
  2008-10: ["212.6a"]
  2026-04: ["305.1", "116.2a", "405.6d"]
notes: >-
  Nothing goes on the stack, so Bianca never gets a moment in which to respond.
players:
  - name: Alex
    hand: [Forest]
  - name: Bianca
steps:
  - play: Forest
    by: Alex
  - expect:
      game: {stack: 0, priority: Alex}
      cards:
        Forest: {zone: battlefield}
