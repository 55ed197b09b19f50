format: 1
id: pacifism-stops-an-attack
title: A creature can't attack while Pacifism is on it
rules:
  2026-04: ["508.1c"]
players:
  - name: Alex
    hand: [Disenchant]
    battlefield: [Hill Giant, Grizzly Bears, 2 Plains]
  - name: Bianca
    battlefield: [{card: Pacifism, attached_to: Hill Giant}]
branches:
  - name: enchanted
    steps:
      - {attack: {Hill Giant: Bianca}, by: Alex, refused: true}
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - expect:
          cards: {Hill Giant: {attacking: false}}
  - name: freed
    steps:
      - {cast: Disenchant, by: Alex, targets: [Pacifism]}
      - resolve: all
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - expect:
          cards: {Hill Giant: {attacking: true}}
