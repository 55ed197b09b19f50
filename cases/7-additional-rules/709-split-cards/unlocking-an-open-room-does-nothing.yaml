format: 1
id: unlocking-an-open-room-does-nothing
title: "\"Unlock a locked door\" does nothing to a Room that has none"
rules:
  2026-04: ["709.5f"]
players:
  - name: Alex
    hand: [Grand Entryway]
    battlefield: [Ghostly Keybearer, 5 Plains]
  - name: Bianca
steps:
  - {cast: Grand Entryway, by: Alex, face: Grand Entryway}
  - resolve: all
  - {special: Grand Entryway, by: Alex, using: unlock, face: Elegant Rotunda, choices: [{by: Alex, pick: []}]}
  - resolve: all
  - {attack: {Ghostly Keybearer: Bianca}, by: Alex}
  - {advance: end-combat, choices: [{by: Alex, pick: [Grand Entryway], if_asked: true}]}
  - expect: {players: {Bianca: {life: 17}}, count: [{token: Glimmer, is: 1}]}
