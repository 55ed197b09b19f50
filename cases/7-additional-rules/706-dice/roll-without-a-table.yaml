format: 1
id: roll-without-a-table
title: Ancient Copper Dragon makes as many Treasures as the die shows
rules:
  2026-04: ["706.4"]
players:
  - name: Alex
    battlefield: [Ancient Copper Dragon]
  - name: Bianca
steps:
  - {attack: {Ancient Copper Dragon: Bianca}, by: Alex}
  - {advance: end-combat, choices: [{by: Alex, die: 7}]}
  - expect: {count: [{token: Treasure, is: 7}]}
