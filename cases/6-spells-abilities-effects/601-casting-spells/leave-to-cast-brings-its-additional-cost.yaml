format: 1
id: leave-to-cast-brings-its-additional-cost
title: A card that may be cast from a graveyard for an additional cost is charged that cost
rules:
  2026-04: ["601.2f", "118.8"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 3 Swamp]
    hand: [Shock]
    graveyard: [Demonic Embrace]
  - name: Bianca
steps:
  - {cast: Demonic Embrace, by: Alex, targets: [Grizzly Bears], choices: [{by: Alex, pick: [Shock], if_asked: true}]}
  - expect: {players: {Alex: {life: 17, hand: 0}}}
