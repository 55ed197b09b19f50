format: 1
id: excess-damage-counts-marked-damage
title: Flame Spill's excess damage is what goes beyond lethal, counting damage already marked
rules:
  2026-04: ["120.4a"]
players:
  - name: Alex
    hand: [Flame Spill]
    battlefield: [3 Mountain]
  - name: Bianca
    battlefield: [{card: Hill Giant, damage: 2}, Grizzly Bears, Air Elemental]
branches:
  - name: damaged
    steps:
      - {cast: Flame Spill, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {players: {Bianca: {life: 17}}, cards: {Hill Giant: {zone: graveyard}}}
  - name: undamaged
    steps:
      - {cast: Flame Spill, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {players: {Bianca: {life: 18}}}
  - name: no excess
    steps:
      - {cast: Flame Spill, by: Alex, targets: [Air Elemental]}
      - resolve: all
      - expect: {players: {Bianca: {life: 20}}}
