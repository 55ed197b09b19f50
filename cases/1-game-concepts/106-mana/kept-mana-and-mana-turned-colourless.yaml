format: 1
id: kept-mana-and-mana-turned-colourless
title: Green mana that is not lost stays green, while the rest of the pool becomes colourless
rules:
  2026-04: ["106.4", "500.5"]
players:
  - name: Alex
    battlefield: [{card: "Omnath, Locus of Mana", as: omnath}, Horizon Stone, Forest, Mountain]
  - name: Bianca
steps:
  - {tap_for_mana: Forest, by: Alex}
  - {tap_for_mana: Mountain, by: Alex}
  - advance: begin-combat
  - expect: {players: {Alex: {mana: GC}}}
