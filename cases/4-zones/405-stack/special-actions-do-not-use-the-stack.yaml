format: 1
id: special-actions-do-not-use-the-stack
title: A land is on the battlefield as soon as it is played
rules:
  2026-04: ["405.6d"]
players:
  - name: Alex
    hand: [Forest]
  - name: Bianca
steps:
  - {play: Forest, by: Alex}
  - expect:
      game: {stack: 0, priority: Alex}
      cards: {Forest: {zone: battlefield}}
