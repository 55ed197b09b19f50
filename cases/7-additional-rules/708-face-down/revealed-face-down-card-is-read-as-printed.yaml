format: 1
id: revealed-face-down-card-is-read-as-printed
title: Hauntwoods Shrieker turns up a face-down creature card but not a face-down land
rules:
  2026-04: ["708.12"]
players:
  - name: Alex
    battlefield: [Hauntwoods Shrieker, 2 Forest, {card: Hill Giant, face_down: true}, {card: Island, face_down: true}]
  - name: Bianca
branches:
  - name: creature card
    steps:
      - {activate: Hauntwoods Shrieker, by: Alex, targets: [Hill Giant]}
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {cards: {Hill Giant: {face_down: false}}}
  - name: land card
    steps:
      - {activate: Hauntwoods Shrieker, by: Alex, targets: [Island]}
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
      - expect: {cards: {Island: {face_down: true}}, count: [{name: Forest, tapped: true, is: 2}]}
