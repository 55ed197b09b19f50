format: 1
id: face-down-double-faced-card-does-not-transform
title: A manifested double-faced card can't transform, and later turns up front face up
rules:
  2026-04: ["712.15a"]
notes: Conspiracy makes the face-down creature a Human.
players:
  - name: Alex
    hand: [Moonmist]
    battlefield: [{card: Conspiracy, chosen: {type: Human}}, {card: Delver of Secrets, face_down: true}, 2 Forest, Island]
  - name: Bianca
steps:
  - {cast: Moonmist, by: Alex, pay: [2 Forest]}
  - resolve: all
  - {special: Delver of Secrets, by: Alex}
  - expect:
      cards: {Delver of Secrets: {face_down: false, power: 1, toughness: 1}}
