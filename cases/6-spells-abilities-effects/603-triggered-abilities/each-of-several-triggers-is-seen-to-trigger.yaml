format: 1
id: each-of-several-triggers-is-seen-to-trigger
title: When one permanent's entering causes two abilities to trigger, Strict Proctor triggers on each
rules:
  2026-04: ["603.2"]
players:
  - name: Alex
    hand: [Venerable Monk]
    battlefield: [Soul Warden, 3 Plains]
  - name: Bianca
    battlefield: [Strict Proctor]
steps:
  - {cast: Venerable Monk, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, order: [{ability: Soul Warden}, {ability: Venerable Monk}]}
      - {by: Alex, accept: false, if_asked: true}
      - {by: Alex, accept: false, if_asked: true}
  - expect: {players: {Alex: {life: 20}}, cards: {Venerable Monk: {zone: battlefield}}}
