format: 1
id: casting-a-spell-during-resolution-means-one
title: Yue lets her controller cast one spell, and not a second
rules:
  2026-04: ["608.2g"]
players:
  - name: Alex
    battlefield: [{card: "Yue, the Moon Spirit", as: yue}, 5 Island]
    hand: [Lava Axe, Divination]
  - name: Bianca
steps:
  - {activate: yue, by: Alex, pay: [5 Island]}
  - {resolve: top, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, cast: Lava Axe, targets: [Bianca]}]}
  - expect: {game: {stack: [Lava Axe]}, players: {Alex: {hand: [Divination]}}}
