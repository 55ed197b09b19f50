format: 1
id: highest-life-total-is-read-once
title: Arbiter of Knollridge raises the lower life total to the highest one
rules:
  2026-04: ["608.2h", "119.5"]
players:
  - name: Alex
    battlefield: [7 Plains]
    hand: [Arbiter of Knollridge]
    life: 6
  - name: Bianca
    life: 17
steps:
  - {cast: Arbiter of Knollridge, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 17}, Bianca: {life: 17}}}
