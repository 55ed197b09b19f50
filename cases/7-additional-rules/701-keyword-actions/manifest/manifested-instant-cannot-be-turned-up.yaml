format: 1
id: manifested-instant-cannot-be-turned-up
title: A face-down instant can't be turned face up, so an effect does what it says to do if it can't
rules:
  2026-04: ["701.40g"]
players:
  - name: Alex
    battlefield: [{card: "Etrata, Deadly Fugitive", as: etrata}, {card: Fog, face_down: true}, 2 Island, 2 Swamp]
  - name: Bianca
steps:
  - {activate: Fog, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {cards: {Fog: {zone: exile}}}
