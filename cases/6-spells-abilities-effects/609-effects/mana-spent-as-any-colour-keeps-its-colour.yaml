format: 1
id: mana-spent-as-any-colour-keeps-its-colour
title: Red mana spent as though it were green pays for Dawnglow Infusion but gains no life
rules:
  2026-04: ["609.4b"]
players:
  - name: Alex
    hand: [Dawnglow Infusion]
    battlefield: [Chromatic Orrery, 3 Mountain]
  - name: Bianca
steps:
  - {cast: Dawnglow Infusion, by: Alex, x: 2, pay: [3 Mountain]}
  - resolve: all
  - expect: {players: {Alex: {life: 20}}, cards: {Dawnglow Infusion: {zone: graveyard}}}
