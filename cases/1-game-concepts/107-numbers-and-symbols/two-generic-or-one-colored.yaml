format: 1
id: two-generic-or-one-colored
title: Each symbol of Flame Javelin is paid with one red mana or any two mana
rules:
  2026-04: ["107.4e"]
players:
  - name: Alex
    hand: [Flame Javelin, Island]
    battlefield: [2 Mountain, Forest]
  - name: Bianca
steps:
  - {cast: Flame Javelin, by: Alex, targets: [Bianca], refused: true}
  - {play: Island, by: Alex}
  - {cast: Flame Javelin, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 16}}}
