format: 1
id: fully-unlocking-a-room
title: A Room is fully unlocked when its second door opens
rules:
  2026-04: ["709.5i"]
players:
  - name: Alex
    battlefield: [Entity Tracker, 8 Mountain]
    hand: [Glassworks]
  - name: Bianca
steps:
  - {cast: Glassworks, by: Alex, face: Glassworks}
  - resolve: all
    choices:
      - {by: Alex, order: [{ability: Glassworks}, {ability: Entity Tracker}], if_asked: true}
  - expect:
      players: {Alex: {hand: 1}}
  - {special: Glassworks, by: Alex, using: unlock, face: Shattered Yard}
  - resolve: all
  - expect:
      players: {Alex: {hand: 2}}
