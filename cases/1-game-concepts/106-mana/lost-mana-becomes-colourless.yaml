format: 1
id: lost-mana-becomes-colourless
title: Horizon Stone turns the mana that would be lost colourless, and not the mana that is kept
rules:
  2026-04: ["106.4"]
players:
  - {name: Alex, battlefield: [Horizon Stone, "Fangorn, Tree Shepherd", Forest, Mountain]}
  - {name: Bianca}
steps:
  - {tap_for_mana: Forest, by: Alex}
  - {tap_for_mana: Mountain, by: Alex}
  - advance: end
  - expect: {players: {Alex: {mana: GC}}}
