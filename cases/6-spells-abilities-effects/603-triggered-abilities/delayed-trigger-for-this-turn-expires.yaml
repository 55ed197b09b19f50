format: 1
id: delayed-trigger-for-this-turn-expires
title: A delayed ability that lasts this turn triggers each time in it, and not in the next
rules:
  2026-04: ["603.7b"]
players:
  - name: Alex
    battlefield: [Soul Warden, 2 Swamp, 2 Forest]
    hand: [False Cure, Ornithopter, Memnite, Ashcoat Bear]
  - name: Bianca
steps:
  - {cast: False Cure, by: Alex, pay: [2 Swamp]}
  - resolve: all
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - {cast: Memnite, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 18}}}
  - advance: {turn: Bianca, step: upkeep}
  - {cast: Ashcoat Bear, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 19}}}
