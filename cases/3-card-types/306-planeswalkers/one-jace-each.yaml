format: 1
id: one-jace-each
title: Each player can keep a Jace Beleren
rules:
  2026-04: ["306.4", "704.5j"]
notes: >-
  The legend rule compares only permanents that one player controls.
players:
  - name: Alex
    hand: [Jace Beleren]
    battlefield: [3 Island]
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - cast: Alex's Jace Beleren
    by: Alex
  - resolve: all
  - expect:
      cards:
        Alex's Jace Beleren: {zone: battlefield}
        Bianca's Jace Beleren: {zone: battlefield}
