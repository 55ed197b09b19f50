format: 1
id: instead-does-not-use-the-stack
title: Rest in Peace exiles a dying creature at once, with nothing to respond to
rules:
  2008-10: ["419.1a"]
  2026-04: ["614.1a"]
players:
  - name: Alex
    hand: [Murder]
    battlefield: [Rest in Peace, 3 Swamp]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - cast: Murder
    by: Alex
    targets: [Hill Giant]
  - resolve: top
  - expect:
      game: {stack: 0}
      cards:
        Hill Giant: {zone: exile}
        Murder: {zone: exile}
