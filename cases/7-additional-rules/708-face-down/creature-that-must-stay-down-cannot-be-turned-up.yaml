format: 1
id: creature-that-must-stay-down-cannot-be-turned-up
title: A creature that can't be turned face up counts as one that can't for an effect that asks
rules:
  2026-04: ["101.2"]
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [{card: "Etrata, Deadly Fugitive", as: etrata}, {card: Hill Giant, face_down: true}, 2 Island, 2 Swamp]
  - name: Bianca
    battlefield: [Karlov Watchdog]
steps:
  - {activate: Hill Giant, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {cards: {Hill Giant: {zone: exile}}}
