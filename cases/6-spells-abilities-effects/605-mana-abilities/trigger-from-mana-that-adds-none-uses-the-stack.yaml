format: 1
id: trigger-from-mana-that-adds-none-uses-the-stack
title: An ability that triggers on tapping for mana but adds none goes on the stack
rules:
  2026-04: ["605.1b"]
players:
  - name: Alex
    battlefield: [Manabarbs, Forest]
  - name: Bianca
steps:
  - {tap_for_mana: Forest, by: Alex}
  - expect: {game: {stack: 1}, players: {Alex: {life: 20, mana: G}}}
  - resolve: all
  - expect: {players: {Alex: {life: 19}}}
