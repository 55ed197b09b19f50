format: 1
id: unless-trigger-is-decided-on-resolution
title: "An \"unless you pay\" trigger goes on the stack, and lands can be tapped for it as it resolves"
rules:
  2026-04: ["603.5", "608.2g"]
game: {step: end}
players:
  - name: Alex
  - name: Bianca
    battlefield: [Spindrift Drake, Island]
steps:
  - advance: {turn: Bianca, step: upkeep}
  - expect: {game: {stack: 1}, cards: {Island: {tapped: false}}}
branches:
  - name: paid
    steps:
      - {resolve: all, choices: [{by: Bianca, accept: true}]}
      - expect: {cards: {Spindrift Drake: {zone: battlefield}, Island: {tapped: true}}}
  - name: unpaid
    steps:
      - {resolve: all, choices: [{by: Bianca, accept: false}]}
      - expect: {cards: {Spindrift Drake: {zone: graveyard}}}
