format: 1
id: hybrid-symbol-counts-one
title: Dark Confidant costs 3 life for a card with one generic and two hybrid symbols
rules:
  2026-04: ["202.3f"]
examples: ["202.3f-1"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Dark Confidant]
    library: [Vassal Soul]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect: {players: {Alex: {life: 17}}}
