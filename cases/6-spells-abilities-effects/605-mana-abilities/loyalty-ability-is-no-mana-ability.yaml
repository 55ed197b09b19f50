format: 1
id: loyalty-ability-is-no-mana-ability
title: Ugin's mana uses the stack because it comes from a loyalty ability
rules:
  2026-04: ["605.1a"]
players:
  - name: Alex
    battlefield: [{card: "Ugin, Eye of the Storms", as: ugin}]
  - name: Bianca
steps:
  - {activate: ugin, by: Alex, ability: "0"}
  - expect: {game: {stack: 1}, players: {Alex: {mana: ""}}}
  - resolve: all
  - expect: {players: {Alex: {mana: CCC}}}
