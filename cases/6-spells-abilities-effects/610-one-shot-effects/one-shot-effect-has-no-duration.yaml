format: 1
id: one-shot-effect-has-no-duration
title: "Pyroclasm deals its damage once, and not to a creature that comes later"
rules:
  2026-04: ["610.1"]
players:
  - name: Alex
    hand: [Pyroclasm, Grizzly Bears]
    battlefield: [2 Mountain, 2 Forest, Hill Giant]
  - name: Bianca
steps:
  - {cast: Pyroclasm, by: Alex, pay: [2 Mountain]}
  - resolve: all
  - {cast: Grizzly Bears, by: Alex}
  - resolve: all
  - expect: {cards: {Hill Giant: {damage: 2}, Grizzly Bears: {zone: battlefield, damage: 0}}}
