format: 1
id: state-trigger-waits-until-it-leaves-the-stack
title: "A state trigger is on the stack only once at a time, and triggers again if it is countered"
rules:
  2026-04: ["603.8"]
players:
  - name: Alex
    hand: [Emperor Crocodile]
    battlefield: [4 Forest]
  - name: Bianca
    hand: [Stifle]
    battlefield: [Island]
steps:
  - {cast: Emperor Crocodile, by: Alex}
  - resolve: top
  - expect: {game: {stack: 1}}
  - {cast: Stifle, by: Bianca, targets: [{ability: Emperor Crocodile}]}
  - expect: {game: {stack: 2}}
  - resolve: top
  - expect: {game: {stack: [Emperor Crocodile]}}
  - resolve: all
  - expect: {cards: {Emperor Crocodile: {zone: graveyard}}}
