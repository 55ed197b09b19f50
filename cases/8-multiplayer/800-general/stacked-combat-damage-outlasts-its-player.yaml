format: 1
id: stacked-combat-damage-outlasts-its-player
title: Combat damage that is on the stack is still dealt after the attacking player has left
rules:
  2008-10: ["600.4a", "310.4a"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
  - name: Carissa
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - advance: combat-damage
  - concede: Alex
  - resolve: all
  - expect: {players: {Bianca: {life: 17}}}
