format: 1
id: up-to-two-may-be-one
title: A player who untaps up to two lands may untap just one
rules:
  2026-04: ["608.2d"]
players:
  - name: Alex
    battlefield: [{card: Island, as: first}, {card: Island, as: second}, Grizzly Bears]
    hand: [Snap]
  - name: Bianca
steps:
  - {cast: Snap, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, pick: [first]}]}
  - expect: {cards: {first: {tapped: false}, second: {tapped: true}}}
