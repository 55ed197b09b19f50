format: 1
id: suspended-needs-a-time-counter
title: An exiled card with suspend but no time counter does nothing
rules:
  2026-04: ["702.62b"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    exile: [Search for Tomorrow]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - expect:
      game: {stack: 0, turn: Alex}
      cards: {Search for Tomorrow: {zone: exile}}
