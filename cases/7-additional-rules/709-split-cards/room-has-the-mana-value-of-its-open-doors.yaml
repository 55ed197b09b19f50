format: 1
id: room-has-the-mana-value-of-its-open-doors
title: A Room has the mana value of its unlocked doors on the battlefield, and of both halves elsewhere
rules:
  2026-04: ["709.5"]
players:
  - name: Alex
    hand: [Grand Entryway]
    battlefield: [5 Plains]
  - name: Bianca
steps:
  - expect: {cards: {Grand Entryway: {mana_value: 5}}}
  - {cast: Grand Entryway, by: Alex, face: Grand Entryway}
  - resolve: all
  - expect: {cards: {Grand Entryway: {mana_value: 2}}}
  - {special: Grand Entryway, by: Alex, using: unlock, face: Elegant Rotunda, choices: [{by: Alex, pick: []}]}
  - expect: {cards: {Grand Entryway: {mana_value: 5}}}
