format: 1
id: up-to-two-may-be-one
title: A player who untaps up to three lands may untap just one
rules:
  2026-04: ["107.1c", "608.2d"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [{card: Island, as: first}, {card: Island, as: second}, {card: Island, as: third}]
    hand: [Unwind]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Unwind, by: Bianca, targets: [Shock]}
  - {resolve: all, choices: [{by: Bianca, pick: [first]}]}
  - expect: {cards: {first: {tapped: false}, second: {tapped: true}, third: {tapped: true}}}
