format: 1
id: double-faced-cannot-turn-face-down
title: Ixidron leaves a double-faced creature face up
rules:
  2026-04: ["712.16"]
players:
  - name: Alex
    battlefield: [5 Island]
    hand: [Ixidron]
  - name: Bianca
    battlefield: [Village Ironsmith, Hill Giant]
steps:
  - {cast: Ixidron, by: Alex}
  - resolve: all
  - expect:
      cards:
        Village Ironsmith: {face_down: false}
        Hill Giant: {face_down: true}
        Ixidron: {power: 1, toughness: 1}
