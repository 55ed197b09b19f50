format: 1
id: other-players-levitation-is-stamped-last
title: "Of two enchantments that enter together, the other player's Levitation is the newer and wins"
rules:
  2026-04: ["613.7m"]
players:
  - name: Alex
    hand: [Open the Vaults]
    battlefield: [6 Plains]
    graveyard: [Gravity Sphere]
  - name: Bianca
    battlefield: [Grizzly Bears]
    graveyard: [Levitation]
steps:
  - {cast: Open the Vaults, by: Alex}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {keywords: [flying]}}}
