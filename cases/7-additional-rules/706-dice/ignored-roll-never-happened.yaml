format: 1
id: ignored-roll-never-happened
title: With Barbarian Class the lower of two rolls has no effect
rules:
  2026-04: ["706.6"]
players:
  - name: Alex
    hand: [Farideh's Fireball]
    battlefield: [5 Mountain, Barbarian Class]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Farideh's Fireball, by: Alex, targets: [Craw Wurm]}
  - {resolve: all, choices: [{by: Alex, die: 3}, {by: Alex, die: 15}]}
  - expect: {players: {Alex: {life: 20}, Bianca: {life: 18}}}
