format: 1
id: turned-up-replacement-applies-at-once
title: "Hooded Hydra has its counters as it turns face up, so it does not die as a 0/0"
rules:
  2026-04: ["708.11"]
players:
  - name: Alex
    hand: [Hooded Hydra]
    battlefield: [8 Forest]
  - name: Bianca
steps:
  - {cast: Hooded Hydra, by: Alex, using: morph}
  - resolve: all
  - {special: Hooded Hydra, by: Alex}
  - expect: {cards: {Hooded Hydra: {zone: battlefield, power: 5, toughness: 5}}, game: {stack: 0}}
