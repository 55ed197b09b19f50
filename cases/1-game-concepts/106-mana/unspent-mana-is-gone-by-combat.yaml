format: 1
id: unspent-mana-is-gone-by-combat
title: Mana made in the main phase is gone when combat begins
rules:
  2026-04: ["106.4"]
players:
  - {name: Alex, battlefield: [Mountain]}
  - {name: Bianca}
steps:
  - {tap_for_mana: Mountain, by: Alex, mana: R}
  - expect: {players: {Alex: {mana: R}}}
  - advance: begin-combat
  - expect: {players: {Alex: {mana: ""}}}
