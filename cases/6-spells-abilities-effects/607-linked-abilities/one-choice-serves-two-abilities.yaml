format: 1
id: one-choice-serves-two-abilities
title: The colour chosen for Paradise Plume serves both its trigger and its mana
rules:
  2026-04: ["607.4", "607.2d"]
examples: ["607.4-1"]
players:
  - name: Alex
    hand: [Paradise Plume, Shock]
    battlefield: [4 Plains]
  - name: Bianca
steps:
  - {cast: Paradise Plume, by: Alex}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - {tap_for_mana: Paradise Plume, by: Alex, mana: R}
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {players: {Alex: {life: 21}, Bianca: {life: 18}}}
