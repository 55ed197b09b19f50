format: 1
id: creature-can-be-prepared-again
title: A creature whose prepare spell has been cast can become prepared again
rules:
  2026-04: ["722.3a", "722.3c"]
players:
  - name: Alex
    hand: [Blazing Firesinger]
    battlefield: [Skycoach Waypoint, 6 Mountain]
  - name: Bianca
steps:
  - {cast: Blazing Firesinger, by: Alex, pay: [3 Mountain]}
  - resolve: all
  - {cast: {copy: Blazing Firesinger}, by: Alex, pay: [3 Mountain]}
  - resolve: all
  - expect: {count: [{zone: exile, name: Seething Song, is: 0}]}
  - {activate: Skycoach Waypoint, by: Alex, targets: [Blazing Firesinger], pay: []}
  - resolve: all
  - expect: {count: [{zone: exile, name: Seething Song, is: 1}]}
