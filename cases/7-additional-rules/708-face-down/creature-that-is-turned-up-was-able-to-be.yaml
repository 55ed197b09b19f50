format: 1
id: creature-that-is-turned-up-was-able-to-be
title: A creature that an effect turns face up escapes what the effect does if it can't be
rules:
  2026-04: ["708.8"]
players:
  - name: Alex
    battlefield: [{card: "Etrata, Deadly Fugitive", as: etrata}, {card: Hill Giant, face_down: true}, 2 Island, 2 Swamp]
  - name: Bianca
steps:
  - {activate: Hill Giant, by: Alex}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: battlefield, face_down: false}}}
