format: 1
id: optional-action-with-a-payment-is-taken-once-paid
title: A creature chosen for Magnetic Mountain untaps when the mana is paid
rules:
  2026-04: ["118.12", "608.2d"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Wind Drake, tapped: true}, 4 Island]
  - name: Bianca
    battlefield: [Magnetic Mountain]
steps:
  - advance: {turn: Alex, step: upkeep}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Wind Drake]}, {by: Alex, accept: true, if_asked: true}]}
  - expect: {cards: {Wind Drake: {tapped: false}}, count: [{name: Island, tapped: true, is: 4}]}
