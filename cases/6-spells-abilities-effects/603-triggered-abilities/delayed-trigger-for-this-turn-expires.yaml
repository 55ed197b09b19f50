format: 1
id: delayed-trigger-for-this-turn-expires
title: A delayed ability that lasts this turn triggers each time in it, and not in the next
rules:
  2026-04: ["603.7b"]
players:
  - name: Alex
    battlefield: [3 Forest]
    hand: [Glimpse of Nature, Ornithopter, Memnite, Ashcoat Bear]
  - name: Bianca
steps:
  - {cast: Glimpse of Nature, by: Alex, pay: [1 Forest]}
  - resolve: all
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - {cast: Memnite, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 3}}}
  - advance: {turn: Bianca, step: upkeep}
  - {cast: Ashcoat Bear, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 2}}}
