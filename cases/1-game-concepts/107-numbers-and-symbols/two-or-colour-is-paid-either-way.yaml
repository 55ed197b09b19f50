format: 1
id: two-or-colour-is-paid-either-way
title: Each {2/R} takes one red mana or two of any
rules:
  2026-04: ["107.4e"]
players:
  - {name: Alex, hand: [Flame Javelin], battlefield: [3 Mountain, 6 Forest]}
  - {name: Bianca}
branches:
  - name: all red
    steps:
      - {cast: Flame Javelin, by: Alex, targets: [Bianca], pay: [3 Mountain]}
      - expect: {players: {Alex: {mana: ""}}, cards: {Flame Javelin: {zone: stack}}}
  - name: mixed
    steps:
      - {cast: Flame Javelin, by: Alex, targets: [Bianca], pay: [1 Mountain, 3 Forest], refused: true}
      - {cast: Flame Javelin, by: Alex, targets: [Bianca], pay: [1 Mountain, 4 Forest]}
      - expect: {players: {Alex: {mana: ""}}}
  - name: no red
    steps:
      - {cast: Flame Javelin, by: Alex, targets: [Bianca], pay: [5 Forest], refused: true}
      - {cast: Flame Javelin, by: Alex, targets: [Bianca], pay: [6 Forest]}
      - expect: {players: {Alex: {mana: ""}}}
