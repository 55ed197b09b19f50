format: 1
id: results-table-picks-one-row
title: Farideh's Fireball rolls one die and follows the row that holds the result
rules:
  2026-04: ["706.1", "706.3a"]
players:
  - name: Alex
    hand: [Farideh's Fireball]
    battlefield: [5 Mountain]
  - name: Bianca
    battlefield: [Craw Wurm]
branches:
  - name: top of the low row
    steps:
      - {cast: Farideh's Fireball, by: Alex, targets: [Craw Wurm]}
      - {resolve: all, choices: [{by: Alex, die: 9}]}
      - expect: {players: {Alex: {life: 18}, Bianca: {life: 18}}}
  - name: bottom of the high row
    steps:
      - {cast: Farideh's Fireball, by: Alex, targets: [Craw Wurm]}
      - {resolve: all, choices: [{by: Alex, die: 10}]}
      - expect: {players: {Alex: {life: 20}, Bianca: {life: 18}}}
