format: 1
id: casting-a-spell-during-resolution-means-one
title: Omnispell Adept lets its controller cast one spell, and not a second
rules:
  2026-04: ["608.2g"]
players:
  - name: Alex
    battlefield: [Omnispell Adept, 3 Island]
    hand: [Lava Axe, Divination]
  - name: Bianca
steps:
  - {activate: Omnispell Adept, by: Alex}
  - {resolve: top, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, cast: Lava Axe, targets: [Bianca]}]}
  - expect: {game: {stack: [Lava Axe]}, players: {Alex: {hand: [Divination]}}}
