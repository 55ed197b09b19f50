format: 1
id: spell-is-no-mana-ability
title: Dark Ritual uses the stack and can be countered
rules:
  2026-04: ["605.5b"]
players:
  - name: Alex
    hand: [Dark Ritual]
    battlefield: [Swamp]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island]
steps:
  - {cast: Dark Ritual, by: Alex}
branches:
  - name: countered
    steps:
      - {cast: Counterspell, by: Bianca, targets: [Dark Ritual]}
      - resolve: all
      - expect: {players: {Alex: {mana: ""}}}
  - name: resolved
    steps:
      - resolve: all
      - expect: {players: {Alex: {mana: BBB}}}
