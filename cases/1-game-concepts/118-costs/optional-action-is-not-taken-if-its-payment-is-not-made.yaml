format: 1
id: optional-action-is-not-taken-if-its-payment-is-not-made
title: A creature chosen for Magnetic Mountain stays tapped when the mana can't be paid
rules:
  2026-04: ["118.12", "608.2d"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Wind Drake, tapped: true}, {card: Island, tapped: true}]
  - name: Bianca
    battlefield: [Magnetic Mountain]
steps:
  - advance: {turn: Alex, step: upkeep}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Wind Drake], if_asked: true}]}
  - expect: {game: {turn: Alex, stack: 0}, cards: {Wind Drake: {tapped: true}, Island: {tapped: false}}}
