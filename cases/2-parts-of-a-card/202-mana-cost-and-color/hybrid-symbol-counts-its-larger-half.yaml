format: 1
id: hybrid-symbol-counts-its-larger-half
title: Dark Confidant costs 6 life for Flame Javelin
rules:
  2026-04: ["202.3f"]
examples: ["202.3f-2"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Dark Confidant]
    library: [Flame Javelin]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect: {players: {Alex: {life: 14}}}
