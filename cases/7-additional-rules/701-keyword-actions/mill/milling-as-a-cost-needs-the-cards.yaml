format: 1
id: milling-as-a-cost-needs-the-cards
title: A cost of milling a card is paid with the last card, and not with none
rules:
  2026-04: ["701.17b"]
players:
  - {name: Alex, library: [Shock], battlefield: [{card: Millikin, as: first}, {card: Millikin, as: second}]}
  - {name: Bianca}
steps:
  - {tap_for_mana: first, by: Alex}
  - {tap_for_mana: second, by: Alex, refused: true}
  - expect: {players: {Alex: {mana: C, graveyard: [Shock]}}}
