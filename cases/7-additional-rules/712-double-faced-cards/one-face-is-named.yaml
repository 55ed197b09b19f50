format: 1
id: one-face-is-named
title: Naming a modal card's back face stops that face alone
rules:
  2026-04: ["712.19"]
players:
  - name: Alex
    battlefield: [5 Plains, Island]
    hand: [Meddling Mage, {card: "Halvar, God of Battle", as: halvar}]
  - name: Bianca
steps:
  - {cast: Meddling Mage, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, name: Sword of the Realms}
  - {cast: halvar, by: Alex, face: Sword of the Realms, refused: true}
  - {cast: halvar, by: Alex}
  - resolve: all
  - expect:
      cards: {halvar: {zone: battlefield}}
