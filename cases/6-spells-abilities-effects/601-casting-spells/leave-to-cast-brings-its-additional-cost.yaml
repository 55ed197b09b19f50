format: 1
id: leave-to-cast-brings-its-additional-cost
title: A card that may be cast from a graveyard for an additional cost is charged that cost
rules:
  2026-04: ["601.2f", "118.8"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Swamp]
    hand: [Shock]
    graveyard: [Alien Symbiosis]
  - name: Bianca
steps:
  - {cast: Alien Symbiosis, by: Alex, targets: [Grizzly Bears], choices: [{by: Alex, pick: [Shock], if_asked: true}]}
  - expect: {players: {Alex: {hand: 0, graveyard: [Shock]}}}
