format: 1
id: face-up-creature-has-no-morph-action
title: A creature that is face up can't be turned face up
rules:
  2026-04: ["702.37e"]
players:
  - name: Alex
    battlefield: [{card: Exalted Angel, as: up}, {card: Exalted Angel, as: down, face_down: true}, 8 Plains]
  - {name: Bianca}
steps:
  - {special: up, by: Alex, refused: true}
  - {special: down, by: Alex}
  - expect: {cards: {down: {face_down: false}}, count: [{name: Plains, tapped: true, is: 4}]}
