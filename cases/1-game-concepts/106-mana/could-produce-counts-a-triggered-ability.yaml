format: 1
id: could-produce-counts-a-triggered-ability
title: A land could produce the mana that its triggered ability would add
rules:
  2026-04: ["106.7"]
notes: Only the trigger of Crumbling Vestige makes coloured mana, and any ability of the land counts.
players:
  - name: Alex
    battlefield: [Exotic Orchard]
  - name: Bianca
    battlefield: [Crumbling Vestige]
steps:
  - {tap_for_mana: Exotic Orchard, by: Alex, mana: R}
  - expect: {players: {Alex: {mana: R}}}
