format: 1
id: night-that-stays-night-triggers-nothing
title: A turn without spells triggers "day becomes night" only if it was day
rules:
  2026-04: ["731.1a"]
players:
  - name: Alex
    battlefield: [Firmament Sage]
  - name: Bianca
steps:
  - advance: {turn: Bianca, step: main-1}
branches:
  - name: night
    game: {daytime: night}
    steps:
      - expect: {game: {daytime: night}, players: {Alex: {hand: 0}}}
  - name: day
    game: {daytime: day}
    steps:
      - expect: {game: {daytime: night}, players: {Alex: {hand: 1}}}
