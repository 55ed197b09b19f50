format: 1
id: mana-ability-leaves-priority-where-it-is
title: A mana ability resolves at once, off the stack, and does not hand priority to the active player
rules:
  2026-04: ["117.3b", "113.4"]
players:
  - name: Alex
  - name: Bianca
    battlefield: [Forest]
steps:
  - {tap_for_mana: Forest, by: Bianca}
  - expect: {game: {priority: Bianca, stack: 0}, players: {Bianca: {mana: G}}}
