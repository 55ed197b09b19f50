format: 1
id: tenth-poison-counter-loses
title: A player with nine poison counters plays on and one with ten loses
rules:
  2026-04: ["122.1f", "104.3d"]
players:
  - name: Alex
    battlefield: [Marsh Viper, Pestilent Syphoner]
  - name: Bianca
    poison: 7
branches:
  - name: nine
    steps:
      - {attack: {Marsh Viper: Bianca}, by: Alex}
      - advance: combat-damage
      - resolve: all
      - expect: {players: {Bianca: {poison: 9, status: playing}}}
  - name: ten
    steps:
      - {attack: {Marsh Viper: Bianca, Pestilent Syphoner: Bianca}, by: Alex}
      - advance: combat-damage
      - resolve: all
      - expect: {players: {Bianca: {status: lost}}}
