format: 1
id: damage-to-a-creature-chosen-on-resolution
title: Wicked Guardian deals its damage to the creature that its controller chooses as the ability resolves
rules:
  2026-04: ["608.2d", "120.1"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears, 4 Swamp]
    hand: [Wicked Guardian]
  - name: Bianca
steps:
  - {cast: Wicked Guardian, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Hill Giant]}]}
  - expect: {cards: {Hill Giant: {damage: 2}, Grizzly Bears: {damage: 0}}, players: {Alex: {hand: 1}}}
