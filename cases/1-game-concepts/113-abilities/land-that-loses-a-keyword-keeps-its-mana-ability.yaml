format: 1
id: land-that-loses-a-keyword-keeps-its-mana-ability
title: Dryad Arbor still taps for mana after it loses flying
rules:
  2026-04: ["113.10"]
players:
  - name: Alex
    battlefield: [Dryad Arbor, Starforged Sword, 3 Plains]
  - name: Bianca
steps:
  - {activate: Starforged Sword, by: Alex, targets: [Dryad Arbor], pay: [3 Plains]}
  - resolve: all
  - {tap_for_mana: Dryad Arbor, by: Alex}
  - expect: {players: {Alex: {mana: G}}}
