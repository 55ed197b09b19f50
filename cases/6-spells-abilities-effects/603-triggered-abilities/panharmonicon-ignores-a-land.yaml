format: 1
id: panharmonicon-ignores-a-land
title: A land's entering causes no additional trigger under Panharmonicon
rules:
  2026-04: ["603.2d"]
players:
  - {name: Alex, hand: [Forest], battlefield: [Panharmonicon, Courser of Kruphix]}
  - {name: Bianca}
steps:
  - {play: Forest, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 21}}}
