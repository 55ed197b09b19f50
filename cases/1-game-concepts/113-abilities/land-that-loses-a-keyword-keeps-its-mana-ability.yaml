format: 1
id: land-that-loses-a-keyword-keeps-its-mana-ability
title: Dryad Arbor still taps for mana after it loses flying
rules:
  2026-04: ["113.10"]
players:
  - name: Alex
    battlefield: [Dryad Arbor, Forest]
    hand: [Canopy Claws]
  - name: Bianca
steps:
  - {cast: Canopy Claws, by: Alex, targets: [Dryad Arbor], pay: [Forest]}
  - resolve: all
  - {tap_for_mana: Dryad Arbor, by: Alex}
  - expect: {players: {Alex: {mana: G}}}
