format: 1
id: skipped-step-loses-its-triggers
title: Phyrexian Arena does nothing in a turn whose upkeep is skipped
rules:
  2008-10: ["419.6f"]
  2026-04: ["614.10a"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Phyrexian Arena, Eon Hub]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: end}
  - expect:
      players:
        Alex: {life: 20, hand: 1}
