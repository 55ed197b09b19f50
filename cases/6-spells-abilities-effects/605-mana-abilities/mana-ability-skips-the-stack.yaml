format: 1
id: mana-ability-skips-the-stack
title: "Llanowar Elves adds its mana at once, with nothing on the stack"
rules:
  2026-04: ["605.1a", "605.3b"]
players:
  - name: Alex
    battlefield: [Llanowar Elves]
  - name: Bianca
steps:
  - {tap_for_mana: Llanowar Elves, by: Alex}
  - expect: {game: {stack: 0, priority: Alex}, players: {Alex: {mana: G}}}
