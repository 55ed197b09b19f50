format: 1
id: gravestorm-counts-the-dead
title: Gravestorm makes a copy for each permanent that went to a graveyard this turn
rules:
  2026-04: ["702.69a"]
players:
  - {name: Alex, hand: [Pyroclasm, Ominous Harvest], battlefield: [2 Mountain, 3 Swamp]}
  - {name: Bianca, battlefield: [Grizzly Bears, Memnite]}
steps:
  - {cast: Pyroclasm, by: Alex, pay: [2 Mountain]}
  - resolve: all
  - {cast: Ominous Harvest, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, accept: false}, {by: Alex, accept: false}]}
  - expect: {players: {Bianca: {life: 17, hand: 3}}}
