format: 1
id: cast-trigger-goes-above-the-spell
title: "A cast trigger goes on the stack above the spell, and the caster then has priority"
rules:
  2026-04: ["601.2i", "603.3"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Kiln Fiend]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - expect: {game: {stack: [Kiln Fiend, Shock], priority: Alex}, cards: {Kiln Fiend: {power: 1}}}
  - resolve: top
  - expect: {game: {stack: [Shock]}, cards: {Kiln Fiend: {power: 4}}}
