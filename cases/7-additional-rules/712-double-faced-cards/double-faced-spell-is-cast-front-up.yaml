format: 1
id: double-faced-spell-is-cast-front-up
title: A double-faced card is cast and enters as its front face
rules:
  2026-04: ["712.11", "712.13"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [{card: Village Ironsmith, as: smith}]
  - name: Bianca
steps:
  - {cast: smith, by: Alex, face: Ironfang, refused: true}
  - {cast: smith, by: Alex}
  - resolve: all
  - expect:
      cards: {smith: {name: Village Ironsmith, power: 1, toughness: 1}}
