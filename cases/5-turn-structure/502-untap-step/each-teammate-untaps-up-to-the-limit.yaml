format: 1
id: each-teammate-untaps-up-to-the-limit
title: In Two-Headed Giant a limit on untapping lands lets each teammate untap one
rules:
  2026-04: ["502.3"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]], turn: Carissa, step: end}
players:
  - name: Alex
    battlefield: [{card: Forest, tapped: true}]
  - name: Bianca
    battlefield: [{card: Island, tapped: true}]
  - name: Carissa
    battlefield: [Winter Orb]
  - name: Dan
steps:
  - advance: {turn: Alex, step: upkeep}
    choices: [{by: Alex, pick: [Forest], if_asked: true}, {by: Bianca, pick: [Island], if_asked: true}]
  - expect: {cards: {Forest: {tapped: false}, Island: {tapped: false}}}
