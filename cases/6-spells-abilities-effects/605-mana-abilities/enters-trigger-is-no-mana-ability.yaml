format: 1
id: enters-trigger-is-no-mana-ability
title: Priest of Gix's mana comes from an ordinary trigger that uses the stack
rules:
  2026-04: ["605.1b", "605.5a"]
players:
  - name: Alex
    hand: [Priest of Gix]
    battlefield: [3 Swamp]
  - name: Bianca
steps:
  - {cast: Priest of Gix, by: Alex}
  - resolve: top
  - expect: {game: {stack: 1}, players: {Alex: {mana: ""}}}
  - resolve: top
  - expect: {players: {Alex: {mana: BBB}}}
