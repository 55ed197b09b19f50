format: 1
id: tenth-poison-counter-loses
title: A player with nine poison counters plays on and one with ten loses
rules:
  2026-04: ["122.1f", "104.3d"]
players:
  - name: Alex
    battlefield: [{card: Glistener Elf, counters: {+1/+1: 8}}, Blighted Agent]
  - name: Bianca
branches:
  - name: nine
    steps:
      - {attack: {Glistener Elf: Bianca}, by: Alex}
      - advance: combat-damage
      - expect: {players: {Bianca: {poison: 9, status: playing}}}
  - name: ten
    steps:
      - {attack: {Glistener Elf: Bianca, Blighted Agent: Bianca}, by: Alex}
      - advance: combat-damage
      - expect: {players: {Bianca: {status: lost}}}
