format: 1
id: no-counters-works-on-the-way-in
title: Melira's Keepers does not get the counter that it would enter with
rules:
  2026-04: ["113.6i"]
players:
  - name: Alex
    hand: [Melira's Keepers, Elvish Warrior]
    battlefield: [7 Forest, Bramblewood Paragon]
  - name: Bianca
steps:
  - {cast: Melira's Keepers, by: Alex}
  - resolve: all
  - {cast: Elvish Warrior, by: Alex}
  - resolve: all
  - expect: {cards: {Melira's Keepers: {power: 4}, Elvish Warrior: {power: 3}}}
