format: 1
id: ban-on-activating-does-not-stop-triggers
title: Cursed Totem does not stop a creature's triggered ability
rules:
  2026-04: ["603.2a"]
players:
  - name: Alex
    hand: [Elvish Visionary]
    battlefield: [2 Forest]
  - name: Bianca
    battlefield: [Cursed Totem]
steps:
  - {cast: Elvish Visionary, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}}, cards: {Elvish Visionary: {zone: battlefield}}}
