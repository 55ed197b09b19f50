format: 1
id: ten-poison-counters-lose-the-game
title: A player survives nine poison counters and loses at ten
rules:
  2026-04: ["704.5c"]
players:
  - name: Alex
    battlefield: [Glistener Elf, {card: Blight Mamba, counters: {+1/+1: 8}}]
  - name: Bianca
branches:
  - name: nine
    steps:
      - {attack: {Blight Mamba: Bianca}, by: Alex}
      - advance: end-combat
      - expect: {players: {Bianca: {poison: 9, status: playing}}}
  - name: ten
    steps:
      - {attack: {Blight Mamba: Bianca, Glistener Elf: Bianca}, by: Alex}
      - advance: combat-damage
      - expect: {players: {Bianca: {status: lost}}}
