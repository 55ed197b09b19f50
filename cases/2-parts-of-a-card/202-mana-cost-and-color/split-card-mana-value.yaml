format: 1
id: split-card-mana-value
title: A split card counts both halves in hand and only the cast half on the stack
rules:
  2026-04: ["202.3d"]
players:
  - name: Alex
    hand: [Assault // Battery]
    battlefield: [Mountain]
  - name: Bianca
    hand: [Spell Blast]
    battlefield: [2 Island]
steps:
  - expect: {cards: {Assault // Battery: {mana_value: 5}}}
  - {cast: Assault // Battery, by: Alex, targets: [Bianca], face: Assault}
  - {cast: Spell Blast, by: Bianca, targets: [Assault // Battery], x: 1}
  - resolve: all
  - expect: {players: {Alex: {hand: 0}, Bianca: {life: 20}}}
