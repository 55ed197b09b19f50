format: 1
id: first-strike-gained-between-damage-steps
title: A creature that gains first strike after the first damage step still deals damage in the second
rules:
  2026-04: ["510.4"]
players:
  - name: Alex
    hand: [Kindled Fury]
    battlefield: [Youthful Knight, Hill Giant, Mountain]
  - name: Bianca
steps:
  - {attack: {Youthful Knight: Bianca, Hill Giant: Bianca}, by: Alex}
  - advance: first-strike-damage
    shows: ["510.4"]
  - {cast: Kindled Fury, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 14}}
