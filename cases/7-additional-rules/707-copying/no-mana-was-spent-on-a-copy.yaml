format: 1
id: no-mana-was-spent-on-a-copy
title: A copy of Dawnglow Infusion gains no life
rules:
  2026-04: ["707.10"]
examples: ["707.10-3"]
players:
  - name: Alex
    hand: [Dawnglow Infusion]
    battlefield: [2 Forest, Plains]
  - name: Bianca
    hand: [Twincast]
    battlefield: [2 Island]
steps:
  - {cast: Dawnglow Infusion, by: Alex, x: 2}
  - {cast: Twincast, by: Bianca, targets: [Dawnglow Infusion]}
  - {resolve: all, choices: [{by: Bianca, accept: false, if_asked: true}]}
  - expect: {players: {Alex: {life: 24}, Bianca: {life: 20}}}
