format: 1
id: noted-information-belongs-to-its-object
title: Each Jeweled Amulet gives back the type of mana that was noted for it
rules:
  2026-04: ["607.2e"]
players:
  - name: Alex
    battlefield: [{card: Jeweled Amulet, as: first}, {card: Jeweled Amulet, as: second}, Mountain, Island]
  - name: Bianca
steps:
  - {activate: first, by: Alex, pay: [Mountain]}
  - resolve: all
  - {activate: second, by: Alex, pay: [Island]}
  - resolve: all
  - advance: {turn: Alex, step: upkeep}
  - {tap_for_mana: first, by: Alex}
  - expect: {players: {Alex: {mana: R}}}
