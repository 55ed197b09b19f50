format: 1
id: typecycling-is-cycling
title: Islandcycling triggers an ability that watches for cycling
rules:
  2026-04: ["702.29f"]
players:
  - name: Alex
    battlefield: [Drannith Healer, 2 Plains]
    hand: [Shoreline Ranger]
    library: [Grizzly Bears, Island]
  - name: Bianca
steps:
  - {activate: Shoreline Ranger, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Island]}
  - expect:
      players: {Alex: {life: 21}}
