format: 1
id: casting-from-a-graveyard-needs-permission
title: Gravecrawler can be cast from the graveyard only while its own ability allows it
rules:
  2026-04: ["601.3", "604.6"]
players:
  - name: Alex
    hand: [Walking Corpse]
    battlefield: [3 Swamp]
    graveyard: [Gravecrawler]
  - name: Bianca
steps:
  - {cast: Gravecrawler, by: Alex, refused: true}
  - {cast: Walking Corpse, by: Alex}
  - resolve: all
  - {cast: Gravecrawler, by: Alex}
  - resolve: all
  - expect: {cards: {Gravecrawler: {zone: battlefield}}}
