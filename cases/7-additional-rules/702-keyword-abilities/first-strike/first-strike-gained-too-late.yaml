format: 1
id: first-strike-gained-too-late
title: A creature that gains first strike after the first damage step still deals its damage
rules:
  2026-04: ["702.7c"]
players:
  - name: Alex
    battlefield: [Youthful Knight, Grizzly Bears, Mountain]
    hand: [Kindled Fury]
  - name: Bianca
steps:
  - {attack: {Youthful Knight: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - advance: first-strike-damage
  - {cast: Kindled Fury, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 15}}
