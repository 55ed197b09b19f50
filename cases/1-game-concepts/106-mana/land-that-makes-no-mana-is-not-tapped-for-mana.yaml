format: 1
id: land-that-makes-no-mana-is-not-tapped-for-mana
title: An ability that triggers when a land is tapped for mana ignores a mana ability that makes none
rules:
  2026-04: ["106.12a"]
players:
  - name: Alex
    battlefield: [Gaea's Cradle, {card: Fertile Ground, attached_to: Gaea's Cradle}]
  - name: Bianca
steps:
  - {tap_for_mana: Gaea's Cradle, by: Alex}
  - expect: {players: {Alex: {mana: ""}}, cards: {Gaea's Cradle: {tapped: true}}}
