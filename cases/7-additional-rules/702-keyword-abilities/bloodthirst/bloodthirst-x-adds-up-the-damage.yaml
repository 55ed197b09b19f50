format: 1
id: bloodthirst-x-adds-up-the-damage
title: Bloodthirst X gives a counter for each point of damage to opponents this turn
rules:
  2026-04: ["702.54b"]
players:
  - {name: Alex, hand: [Shock, Lightning Bolt, Petrified Wood-Kin], battlefield: [2 Mountain, 7 Forest]}
  - {name: Bianca}
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - resolve: all
  - {cast: Petrified Wood-Kin, by: Alex}
  - resolve: all
  - expect: {cards: {Petrified Wood-Kin: {counters: {+1/+1: 5}}}}
