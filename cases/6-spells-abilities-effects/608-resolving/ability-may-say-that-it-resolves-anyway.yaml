format: 1
id: ability-may-say-that-it-resolves-anyway
title: An ability that says so resolves although its only target has become illegal
rules:
  2026-04: ["608.2b", "101.1"]
players:
  - name: Alex
    battlefield: [2 Island]
    hand: [Gilded Drake]
  - name: Bianca
    battlefield: [Grizzly Bears, Island]
    hand: [Unsummon]
steps:
  - {cast: Gilded Drake, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Gilded Drake: {zone: graveyard}}}
