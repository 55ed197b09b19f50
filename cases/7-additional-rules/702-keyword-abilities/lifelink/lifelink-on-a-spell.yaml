format: 1
id: lifelink-on-a-spell
title: A spell with lifelink gains life for its controller
rules:
  2026-04: ["702.15d"]
players:
  - name: Alex
    battlefield: [Heartflame Duelist, Mountain]
    hand: [Shock]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Alex: {life: 22}, Bianca: {life: 18}}
