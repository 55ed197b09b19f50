format: 1
id: team-loses-at-fifteen-poison
title: A Two-Headed Giant team survives fourteen poison counters and loses at fifteen
rules:
  2026-04: ["704.6b", "704.5c"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dmitri]]}
players:
  - name: Alex
    battlefield: [Glistener Elf, {card: Blight Mamba, counters: {+1/+1: 13}}]
  - name: Bianca
  - name: Carissa
  - name: Dmitri
branches:
  - name: fourteen
    steps:
      - {attack: {Blight Mamba: Carissa}, by: Alex}
      - advance: end-combat
      - expect: {game: {over: false, step: end-combat}, players: {Carissa: {status: playing}}}
  - name: fifteen
    steps:
      - {attack: {Blight Mamba: Carissa, Glistener Elf: Carissa}, by: Alex}
      - advance: combat-damage
      - expect: {players: {Carissa: {status: lost}, Dmitri: {status: lost}}}
