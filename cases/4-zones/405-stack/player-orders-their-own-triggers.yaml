format: 1
id: player-orders-their-own-triggers
title: A player puts two simultaneous triggers on the stack in either order
rules:
  2026-04: ["405.3"]
players:
  - name: Alex
    hand: [Ornithopter]
    battlefield: [Soul Warden, Impact Tremors]
  - name: Bianca
steps:
  - {cast: Ornithopter, by: Alex}
branches:
  - name: damage-first
    steps:
      - resolve: top
        choices:
          - {by: Alex, order: [{ability: Soul Warden}, {ability: Impact Tremors}]}
      - resolve: top
      - expect:
          players: {Alex: {life: 20}, Bianca: {life: 19}}
  - name: life-first
    steps:
      - resolve: top
        choices:
          - {by: Alex, order: [{ability: Impact Tremors}, {ability: Soul Warden}]}
      - resolve: top
      - expect:
          players: {Alex: {life: 21}, Bianca: {life: 20}}
