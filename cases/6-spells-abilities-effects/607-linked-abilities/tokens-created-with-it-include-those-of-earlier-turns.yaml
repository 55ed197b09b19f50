format: 1
id: tokens-created-with-it-include-those-of-earlier-turns
title: Dual Nature exiles a token that it created on an earlier turn, and no other token
rules:
  2026-04: ["607.2c"]
players:
  - name: Alex
    battlefield: [Dual Nature, 2 Forest, {token: Saproling, power: 1, toughness: 1, colors: [green]}]
    hand: [Grizzly Bears]
  - name: Bianca
    battlefield: [2 Plains]
    hand: [Disenchant]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {count: [{token: Bear, is: 1}]}
  - {cast: Disenchant, by: Bianca, targets: [Dual Nature]}
  - resolve: all
  - expect: {count: [{token: Bear, is: 0}, {token: Saproling, is: 1}]}
