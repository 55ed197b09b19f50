format: 1
id: one-event-triggers-once-for-each-occurrence
title: Armageddon triggers Dingus Egg once for each land
rules:
  2026-04: ["603.2c"]
examples: ["603.2c-1"]
players:
  - name: Alex
    hand: [Armageddon]
    battlefield: [4 Plains, Dingus Egg]
  - name: Bianca
steps:
  - {cast: Armageddon, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 12}}}
