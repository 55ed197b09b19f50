format: 1
id: loyalty-ability-is-no-mana-ability
title: Koth's mana uses the stack because it comes from a loyalty ability
rules:
  2026-04: ["605.1a"]
players:
  - name: Alex
    battlefield: [Koth of the Hammer, 2 Mountain]
  - name: Bianca
steps:
  - {activate: Koth of the Hammer, by: Alex, ability: "-2"}
  - expect: {game: {stack: 1}, players: {Alex: {mana: ""}}}
  - resolve: all
  - expect: {players: {Alex: {mana: RR}}}
