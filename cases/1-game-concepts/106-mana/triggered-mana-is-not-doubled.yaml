format: 1
id: triggered-mana-is-not-doubled
title: Doubling what a land is tapped for does not double the mana that an Aura on it adds
rules:
  2026-04: ["106.12", "106.12b"]
players:
  - name: Alex
    battlefield: [Mana Reflection, Mountain, {card: Wild Growth, attached_to: Mountain}]
  - name: Bianca
steps:
  - {tap_for_mana: Mountain, by: Alex}
  - expect: {players: {Alex: {mana: RRG}}}
