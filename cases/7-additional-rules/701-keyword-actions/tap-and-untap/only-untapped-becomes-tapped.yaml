format: 1
id: only-untapped-becomes-tapped
title: Tapping a tapped permanent doesn't make it become tapped
rules:
  2026-04: ["701.26a"]
players:
  - name: Alex
    battlefield: [Icy Manipulator, Plains]
  - name: Bianca
    battlefield: [City of Brass]
branches:
  - name: untapped
    steps:
      - {activate: Icy Manipulator, by: Alex, targets: [City of Brass]}
      - resolve: all
      - expect:
          cards: {City of Brass: {tapped: true}}
          players: {Bianca: {life: 19}}
  - name: already tapped
    steps:
      - {tap_for_mana: City of Brass, by: Bianca, mana: W}
      - resolve: all
      - {activate: Icy Manipulator, by: Alex, targets: [City of Brass]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 19}}
