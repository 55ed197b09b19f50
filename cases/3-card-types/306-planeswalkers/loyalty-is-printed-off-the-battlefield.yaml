format: 1
id: loyalty-is-printed-off-the-battlefield
title: Jace's loyalty follows his counters on the battlefield, and is the printed 3 again in hand
rules:
  2008-10: ["212.9d"]
  2026-04: ["306.5", "306.5a", "306.5c"]
players:
  - name: Alex
    hand: [Boomerang]
    battlefield: [Jace Beleren, 2 Island]
  - name: Bianca
steps:
  - activate: Jace Beleren
    by: Alex
    ability: "+2"
  - resolve: all
  - expect:
      cards:
        Jace Beleren: {loyalty: 5, counters: {loyalty: 5}}
  - cast: Boomerang
    by: Alex
    targets: [Jace Beleren]
  - resolve: all
  - expect:
      cards:
        Jace Beleren: {zone: hand, loyalty: 3}
