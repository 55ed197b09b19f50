format: 1
id: modal-card-casts-either-face
title: Either face of a modal card can be cast, and it has only that face's characteristics
rules:
  2026-04: ["712.8f", "712.11b"]
players:
  - name: Alex
    battlefield: [4 Plains]
    hand: [{card: "Halvar, God of Battle", as: halvar}]
  - name: Bianca
branches:
  - name: front
    steps:
      - {cast: halvar, by: Alex}
      - resolve: all
      - expect:
          cards: {halvar: {power: 4, toughness: 4, types: [Creature], mana_value: 4}}
  - name: back
    steps:
      - {cast: halvar, by: Alex, face: Sword of the Realms}
      - resolve: all
      - expect:
          cards: {halvar: {types: [Artifact], mana_value: 2}}
          count: [{is: 2, name: Plains, tapped: true}]
