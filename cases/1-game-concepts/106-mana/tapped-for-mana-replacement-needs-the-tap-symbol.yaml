format: 1
id: tapped-for-mana-replacement-needs-the-tap-symbol
title: Mana Reflection doubles a land's mana but not mana from an ability without the tap symbol
rules:
  2026-04: ["106.12b", "106.12"]
players:
  - name: Alex
    battlefield: [Mana Reflection, Mountain, Blood Pet]
  - name: Bianca
steps:
  - {tap_for_mana: Mountain, by: Alex}
  - expect: {players: {Alex: {mana: RR}}}
  - {tap_for_mana: Blood Pet, by: Alex}
  - expect: {players: {Alex: {mana: RRB}}}
