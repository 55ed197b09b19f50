format: 1
id: doubling-season-doubles-starting-loyalty
title: Doubling Season doubles the counters that Jace enters with
rules:
  2008-10: ["212.9d"]
  2026-04: ["306.5b"]
notes: >-
  The starting counters are put on by an effect, which Doubling Season modifies.
players:
  - name: Alex
    hand: [Jace Beleren]
    battlefield: [Doubling Season, 3 Island]
  - name: Bianca
steps:
  - cast: Jace Beleren
    by: Alex
  - resolve: all
  - expect:
      cards:
        Jace Beleren: {counters: {loyalty: 6}}
