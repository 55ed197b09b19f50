format: 1
id: tapped-creature-cannot-attack
title: A tapped creature can't attack until something untaps it
rules:
  2026-04: ["508.1a"]
players:
  - name: Alex
    hand: [Burst of Energy]
    battlefield: [{card: Hill Giant, tapped: true}, Grizzly Bears, Plains]
  - name: Bianca
branches:
  - name: tapped
    steps:
      - {attack: {Hill Giant: Bianca}, by: Alex, refused: true}
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - expect:
          cards: {Hill Giant: {attacking: false}}
  - name: untapped
    steps:
      - {cast: Burst of Energy, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - expect:
          cards: {Hill Giant: {attacking: true}}
