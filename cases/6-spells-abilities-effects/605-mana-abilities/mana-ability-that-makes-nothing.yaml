format: 1
id: mana-ability-that-makes-nothing
title: Gaea's Cradle with no creatures is still a mana ability and skips the stack
rules:
  2026-04: ["605.2"]
examples: ["605.2-1"]
players:
  - name: Alex
    battlefield: [Gaea's Cradle]
  - name: Bianca
steps:
  - {tap_for_mana: Gaea's Cradle, by: Alex}
  - expect: {game: {stack: 0}, cards: {Gaea's Cradle: {tapped: true}}, players: {Alex: {mana: ""}}}
