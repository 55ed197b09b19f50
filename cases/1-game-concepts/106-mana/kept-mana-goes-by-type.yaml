format: 1
id: kept-mana-goes-by-type
title: Fangorn's controller keeps green mana as a step ends, and loses the rest
rules:
  2026-04: ["106.4"]
players:
  - {name: Alex, battlefield: ["Fangorn, Tree Shepherd", Forest, Mountain]}
  - {name: Bianca, battlefield: [Taiga]}
steps:
  - {tap_for_mana: Forest, by: Alex}
  - {tap_for_mana: Mountain, by: Alex}
  - {tap_for_mana: Taiga, by: Bianca, mana: G}
  - advance: end
  - expect: {players: {Alex: {mana: G}, Bianca: {mana: ""}}}
