format: 1
id: life-cost-is-taken-on-activation
title: Life paid as a cost is gone as soon as the ability is activated, before it resolves
rules:
  2026-04: ["118.3b", "118.1"]
players:
  - name: Alex
    battlefield: [Greed, Swamp]
  - name: Bianca
steps:
  - {activate: Greed, by: Alex}
  - expect: {game: {stack: 1}, players: {Alex: {life: 18, hand: 0}}}
  - resolve: all
  - expect: {players: {Alex: {life: 18, hand: 1}}}
