format: 1
id: token-does-not-come-back
title: A token exiled by Momentary Blink does not return
rules:
  2026-04: ["111.8"]
players:
  - name: Alex
    hand: [Momentary Blink]
    battlefield: [2 Forest, 2 Plains, Ant Queen]
  - name: Bianca
steps:
  - {activate: Ant Queen, by: Alex, pay: [2 Forest]}
  - resolve: all
  - expect: {count: [{token: Insect, is: 1}]}
  - {cast: Momentary Blink, by: Alex, targets: [{token: Insect}]}
  - resolve: all
  - expect: {players: {Alex: {exile: 0}}, count: [{token: Insect, is: 0}]}
