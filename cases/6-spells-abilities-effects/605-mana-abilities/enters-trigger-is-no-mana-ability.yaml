format: 1
id: enters-trigger-is-no-mana-ability
title: Burning-Tree Emissary's mana comes from an ordinary trigger that uses the stack
rules:
  2026-04: ["605.1b", "605.5a"]
players:
  - name: Alex
    hand: [Burning-Tree Emissary]
    battlefield: [2 Mountain]
  - name: Bianca
steps:
  - {cast: Burning-Tree Emissary, by: Alex}
  - resolve: top
  - expect: {game: {stack: 1}, players: {Alex: {mana: ""}}}
  - resolve: top
  - expect: {players: {Alex: {mana: RG}}}
