format: 1
id: doubling-mana
title: Doubling Cube doubles each type of mana left in the pool
rules:
  2026-04: ["701.10f"]
players:
  - name: Alex
    battlefield: [Doubling Cube, Forest, Mountain, 3 Plains]
  - name: Bianca
steps:
  - {tap_for_mana: Forest, by: Alex}
  - {tap_for_mana: Mountain, by: Alex}
  - {tap_for_mana: 1 Plains, by: Alex}
  - {tap_for_mana: 1 Plains, by: Alex}
  - {tap_for_mana: 1 Plains, by: Alex}
  - {tap_for_mana: Doubling Cube, by: Alex, pay: [{pool: WWW}]}
  - expect:
      players: {Alex: {mana: GGRR}}
