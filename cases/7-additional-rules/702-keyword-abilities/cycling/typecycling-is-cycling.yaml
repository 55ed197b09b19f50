format: 1
id: typecycling-is-cycling
title: Islandcycling triggers an ability that watches for cycling
rules:
  2026-04: ["702.29f"]
players:
  - name: Alex
    battlefield: [Stoic Champion, 2 Plains]
    hand: [Shoreline Ranger]
    library: [Grizzly Bears, Island]
  - name: Bianca
steps:
  - {activate: Shoreline Ranger, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Island]}
  - expect:
      cards: {Stoic Champion: {power: 4}}
