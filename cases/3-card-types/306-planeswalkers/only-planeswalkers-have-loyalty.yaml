format: 1
id: only-planeswalkers-have-loyalty
title: A creature with loyalty counters has no loyalty, so damage removes none of them
rules:
  2008-10: ["212.9d"]
  2026-04: ["306.5"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [{card: Hill Giant, counters: {loyalty: 2}}]
steps:
  - cast: Shock
    by: Alex
    targets: [Hill Giant]
  - resolve: all
  - expect:
      cards:
        Hill Giant: {zone: battlefield, damage: 2, counters: {loyalty: 2}}
