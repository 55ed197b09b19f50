format: 1
id: each-planeswalker-has-its-own-activation
title: Two planeswalkers can each use an ability in one turn, even one that has just arrived
rules:
  2008-10: ["212.9f"]
  2026-04: ["306.5d", "606.3"]
players:
  - name: Alex
    hand: [Jace Beleren]
    battlefield: [Garruk Wildspeaker, 3 Island]
  - name: Bianca
steps:
  - activate: Garruk Wildspeaker
    by: Alex
    ability: "-1"
  - resolve: all
  - cast: Jace Beleren
    by: Alex
  - resolve: all
  - activate: Jace Beleren
    by: Alex
    ability: "+2"
  - expect:
      cards:
        Garruk Wildspeaker: {counters: {loyalty: 2}}
        Jace Beleren: {counters: {loyalty: 5}}
