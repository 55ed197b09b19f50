format: 1
id: fully-unlocking-needs-both-doors
title: A Room that entered with no door unlocked is fully unlocked by the second, and only for its controller
rules:
  2026-04: ["709.5i"]
players:
  - {name: Alex, battlefield: [Grand Entryway, Entity Tracker, 5 Plains]}
  - {name: Bianca, battlefield: [Entity Tracker]}
steps:
  - {special: Grand Entryway, by: Alex, using: unlock, face: Elegant Rotunda, choices: [{by: Alex, pick: []}], shows: []}
  - resolve: all
  - expect: {players: {Alex: {hand: 0}}}
  - special: Grand Entryway
    by: Alex
    using: unlock
    face: Grand Entryway
    choices:
      - {by: Alex, order: [{ability: Grand Entryway}, {ability: Alex's Entity Tracker}]}
  - resolve: all
  - expect: {players: {Alex: {hand: 2}, Bianca: {hand: 0}}}
