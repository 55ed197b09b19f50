format: 1
id: as-turned-face-up-still-lets-turning-trigger
title: A permanent with an "as it is turned face up" ability also sets off what watches for the turning
rules:
  2026-04: ["708.11"]
players:
  - name: Alex
    battlefield: [{card: Hooded Hydra, face_down: true}, Trail of Mystery, 5 Forest]
  - name: Bianca
steps:
  - {special: Hooded Hydra, by: Alex}
  - resolve: all
  - expect: {cards: {Hooded Hydra: {counters: {+1/+1: 5}, power: 7}}}
