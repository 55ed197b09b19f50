format: 1
id: phyrexian-symbol-counts-one
title: Dark Confidant costs 3 life for Dismember
rules:
  2026-04: ["202.3g"]
examples: ["202.3g-1"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Dark Confidant]
    library: [Dismember]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect: {players: {Alex: {life: 17}}}
