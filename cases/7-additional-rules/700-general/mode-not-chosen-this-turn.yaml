format: 1
id: mode-not-chosen-this-turn
title: Monument to Endurance offers a mode once each turn
rules:
  2026-04: ["700.2"]
players:
  - {name: Alex, hand: [Forest, Island, Swamp], battlefield: [Monument to Endurance, Patchwork Gnomes]}
  - {name: Bianca}
steps:
  - {activate: Patchwork Gnomes, by: Alex, choices: [{by: Alex, pick: [Forest]}, {by: Alex, mode: 3}]}
  - resolve: all
  - {activate: Patchwork Gnomes, by: Alex, choices: [{by: Alex, pick: [Island]}, {by: Alex, mode: 2, offered: [1, 2]}]}
  - advance: {turn: Alex, step: main-1}
  - {activate: Patchwork Gnomes, by: Alex, choices: [{by: Alex, pick: [Swamp]}, {by: Alex, mode: 3}]}
  - resolve: all
  - expect: {players: {Bianca: {life: 14}}, count: [{token: Treasure, is: 1}]}
