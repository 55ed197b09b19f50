format: 1
id: regenerating-removes-from-combat
title: An attacker that regenerates stops attacking and deals no damage
rules:
  2026-04: ["506.4"]
players:
  - name: Alex
    battlefield: [Drudge Skeletons, Swamp]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {attack: {Drudge Skeletons: Bianca}, by: Alex}
  - expect:
      cards: {Drudge Skeletons: {attacking: true}}
  - {activate: Drudge Skeletons, by: Alex}
  - resolve: all
  - {cast: Shock, by: Bianca, targets: [Drudge Skeletons]}
  - resolve: all
  - expect:
      cards: {Drudge Skeletons: {attacking: false, zone: battlefield}}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 20}}
