format: 1
id: delayed-mana-trigger-skips-the-stack
title: High Tide's delayed trigger is a mana ability
rules:
  2026-04: ["605.1b"]
players:
  - {name: Alex, hand: [High Tide], battlefield: [Island, Tropical Island]}
  - {name: Bianca}
steps:
  - {cast: High Tide, by: Alex, pay: [Island]}
  - resolve: all
  - {tap_for_mana: Tropical Island, by: Alex, mana: G}
  - expect: {players: {Alex: {mana: UG}}, game: {stack: 0}}
