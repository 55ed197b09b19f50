format: 1
id: state-trigger-waits-until-it-leaves-the-stack
title: "A state trigger is on the stack only once at a time, and triggers again if it is countered"
rules:
  2026-04: ["603.8"]
players:
  - name: Alex
    hand: [Dandân]
    battlefield: [2 Seat of the Synod]
  - name: Bianca
    hand: [Stifle]
    battlefield: [Island]
steps:
  - {cast: Dandân, by: Alex}
  - resolve: top
  - expect: {game: {stack: 1}}
  - {cast: Stifle, by: Bianca, targets: [{ability: Dandân}]}
  - expect: {game: {stack: 2}}
  - resolve: top
  - expect: {game: {stack: [Dandân]}}
  - resolve: all
  - expect: {cards: {Dandân: {zone: graveyard}}}
