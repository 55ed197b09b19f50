format: 1
id: skipped-upkeep-never-begins
title: Under Eon Hub, the first priority of a turn comes in the draw step
rules:
  2008-10: ["419.1a", "419.6e"]
  2026-04: ["614.1b", "614.10"]
game: {step: end}
players:
  - name: Alex
    battlefield: [Eon Hub]
  - name: Bianca
steps:
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {turn: Bianca, step: draw, stack: 0}
