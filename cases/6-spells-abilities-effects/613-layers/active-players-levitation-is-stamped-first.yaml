format: 1
id: active-players-levitation-is-stamped-first
title: "Of two enchantments that enter together, the active player's Levitation is the older and loses"
rules:
  2026-04: ["613.7m"]
players:
  - name: Alex
    hand: [Open the Vaults]
    battlefield: [6 Plains, Wind Drake]
    graveyard: [Levitation]
  - name: Bianca
    graveyard: [Gravity Sphere]
steps:
  - {cast: Open the Vaults, by: Alex}
  - resolve: all
  - expect: {cards: {Wind Drake: {keywords: []}}}
