format: 1
id: only-creatures-have-power
title: A land has power and toughness only while it is a creature
rules:
  2026-04: ["302.4"]
players:
  - name: Alex
    battlefield: [Mutavault, Plains]
  - name: Bianca
steps:
  - {activate: Mutavault, by: Alex, pay: [Plains]}
  - resolve: all
  - expect:
      cards: {Mutavault: {power: 2}}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Mutavault: {power: null, toughness: null}}
