format: 1
id: could-produce-ignores-costs
title: Fellwar Stone makes the color of an opponent's land that is tapped
rules:
  2026-04: ["106.7"]
players:
  - name: Alex
    battlefield: [Fellwar Stone]
  - name: Bianca
    battlefield: [{card: Mountain, tapped: true}]
steps:
  - {tap_for_mana: Fellwar Stone, by: Alex, mana: R}
  - expect: {players: {Alex: {mana: R}}}
