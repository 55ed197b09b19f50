format: 1
id: controller-orders-simultaneous-triggers
title: A player puts their own simultaneous triggers on the stack in either order
rules:
  2026-04: ["603.3b"]
players:
  - name: Alex
    hand: [Elvish Visionary]
    battlefield: [2 Forest, Soul Warden]
  - name: Bianca
steps:
  - {cast: Elvish Visionary, by: Alex}
branches:
  - name: draw first
    steps:
      - {resolve: top, choices: [{by: Alex, order: [{ability: Soul Warden}, {ability: Elvish Visionary}]}]}
      - resolve: top
      - expect: {players: {Alex: {life: 20, hand: 1}}}
  - name: life first
    steps:
      - {resolve: top, choices: [{by: Alex, order: [{ability: Elvish Visionary}, {ability: Soul Warden}]}]}
      - resolve: top
      - expect: {players: {Alex: {life: 21, hand: 0}}}
