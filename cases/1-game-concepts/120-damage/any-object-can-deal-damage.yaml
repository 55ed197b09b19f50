format: 1
id: any-object-can-deal-damage
title: A land and an artifact can deal damage
rules:
  2026-04: ["120.2"]
players:
  - name: Alex
    battlefield: [Rod of Ruin, City of Brass, 2 Mountain]
  - name: Bianca
steps:
  - {tap_for_mana: City of Brass, by: Alex, mana: R}
  - resolve: all
  - expect: {players: {Alex: {life: 19}}}
  - {activate: Rod of Ruin, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}}
