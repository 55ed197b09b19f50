format: 1
id: only-the-cast-face-is-judged
title: A ban on creature spells doesn't stop a modal card's artifact face
rules:
  2026-04: ["712.11c"]
players:
  - name: Alex
    battlefield: [4 Plains]
    hand: [{card: "Halvar, God of Battle", as: halvar}]
  - name: Bianca
    battlefield: [Aether Storm]
steps:
  - {cast: halvar, by: Alex, refused: true}
  - {cast: halvar, by: Alex, face: Sword of the Realms}
  - resolve: all
  - expect:
      cards: {halvar: {zone: battlefield}}
