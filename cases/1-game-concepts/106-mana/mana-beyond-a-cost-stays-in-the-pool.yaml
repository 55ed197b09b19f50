format: 1
id: mana-beyond-a-cost-stays-in-the-pool
title: Mana that is made while paying and is not needed stays in the pool
rules:
  2026-04: ["106.4", "601.2g"]
players:
  - name: Alex
    battlefield: [Sol Ring]
    hand: [Bonesplitter]
  - name: Bianca
steps:
  - {cast: Bonesplitter, by: Alex, pay: [Sol Ring]}
  - expect: {players: {Alex: {mana: C}}, cards: {Bonesplitter: {zone: stack}}}
