format: 1
id: only-one-alternative-cost
title: Omniscience does not make a morph spell free, since each is an alternative cost
rules:
  2026-04: ["118.9a"]
players:
  - name: Alex
    hand: [Battering Craghorn]
    battlefield: [Omniscience, 3 Mountain]
  - name: Bianca
steps:
  - {cast: Battering Craghorn, by: Alex, using: morph}
  - resolve: all
  - expect: {cards: {Battering Craghorn: {face_down: true}}, count: [{name: Mountain, tapped: true, is: 3}]}
