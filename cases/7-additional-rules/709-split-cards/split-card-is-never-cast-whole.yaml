format: 1
id: split-card-is-never-cast-whole
title: A split card is cast as one half, for that half's cost alone
rules:
  2026-04: ["709.3", "709.3b"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Assault // Battery]
  - name: Bianca
steps:
  - {cast: Assault, by: Alex, targets: [Bianca]}
  - expect: {cards: {Assault: {zone: stack, mana_value: 1}}}
