format: 1
id: countered-spell-has-no-effect
title: A countered spell goes to the graveyard with no effect and no refund
rules:
  2026-04: ["701.6a", "701.6b"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [2 Island]
    hand: [Counterspell]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Counterspell, by: Bianca, targets: [Shock]}
  - resolve: all
  - expect:
      cards: {Shock: {zone: graveyard}, Mountain: {tapped: true}}
      players: {Bianca: {life: 20}, Alex: {mana: ""}}
