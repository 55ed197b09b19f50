format: 1
id: ten-poison-counters-lose-the-game
title: A player survives nine poison counters and loses at ten
rules:
  2026-04: ["704.5c"]
players:
  - name: Alex
    battlefield: [Pestilent Syphoner, Branchblight Stalker]
  - name: Bianca
    poison: 7
branches:
  - name: nine
    steps:
      - {attack: {Branchblight Stalker: Bianca}, by: Alex}
      - advance: end-combat
      - expect: {players: {Bianca: {poison: 9, status: playing}}}
  - name: ten
    steps:
      - {attack: {Branchblight Stalker: Bianca, Pestilent Syphoner: Bianca}, by: Alex}
      - advance: combat-damage
      - expect: {players: {Bianca: {status: lost}}}
