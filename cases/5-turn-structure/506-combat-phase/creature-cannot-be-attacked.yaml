format: 1
id: creature-cannot-be-attacked
title: A creature can't be chosen as what another creature attacks
rules:
  2026-04: ["506.3"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    battlefield: [{card: Grizzly Bears, tapped: true}]
steps:
  - {attack: {Hill Giant: Grizzly Bears}, by: Alex, refused: true}
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - expect:
      cards: {Hill Giant: {attacking: true}}
