format: 1
id: manifested-card-turns-up-for-its-mana-cost
title: Turning a manifested creature card face up takes its whole mana cost
rules:
  2026-04: ["701.40b"]
players:
  - name: Alex
    battlefield: [{card: Hill Giant, face_down: true}, 3 Forest]
    hand: [Mountain]
  - name: Bianca
steps:
  - {special: Hill Giant, by: Alex, refused: true}
  - {play: Mountain, by: Alex}
  - {special: Hill Giant, by: Alex}
  - expect: {cards: {Hill Giant: {face_down: false, power: 3}}, count: [{tapped: true, is: 4}]}
