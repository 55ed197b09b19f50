format: 1
id: impossible-event-cannot-be-replaced
title: Life that cannot be gained is not turned into a loss by Tainted Remedy
rules:
  2026-04: ["614.17c"]
players:
  - name: Alex
    hand: [Sacred Nectar]
    battlefield: [2 Plains]
  - name: Bianca
    battlefield: [Tainted Remedy, Leyline of Punishment]
steps:
  - {cast: Sacred Nectar, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 20}}, cards: {Sacred Nectar: {zone: graveyard}}}
