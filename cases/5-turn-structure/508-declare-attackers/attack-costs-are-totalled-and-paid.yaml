format: 1
id: attack-costs-are-totalled-and-paid
title: Three lands pay Propaganda for one attacker and not for two
rules:
  2026-04: ["508.1h", "508.1i", "508.1j"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears, 3 Mountain]
  - name: Bianca
    battlefield: [Propaganda]
branches:
  - name: one
    steps:
      - attack: {Hill Giant: Bianca}
        by: Alex
        choices:
          - {by: Alex, accept: true, if_asked: true}
      - expect:
          cards: {Hill Giant: {attacking: true}}
          count: [{name: Mountain, tapped: true, is: 2}]
  - name: two
    steps:
      - attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}
        by: Alex
        refused: true
        choices:
          - {by: Alex, accept: true, if_asked: true}
      - attack: {Grizzly Bears: Bianca}
        by: Alex
        choices:
          - {by: Alex, accept: true, if_asked: true}
      - expect:
          cards: {Hill Giant: {attacking: false}, Grizzly Bears: {attacking: true}}
