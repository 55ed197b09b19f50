format: 1
id: connive-after-leaving
title: A creature that has left still connives for its last controller
rules:
  2026-04: ["701.50c"]
players:
  - name: Alex
    battlefield: [2 Swamp]
    hand: [{card: Red Room Recruit, as: spy}, Forest]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - {cast: spy, by: Alex}
  - resolve: top
  - {cast: Shock, by: Bianca, targets: [spy]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Forest]}
  - expect:
      players: {Alex: {hand: [Grizzly Bears]}}
