format: 1
id: flipped-half-is-not-cast
title: A flip card can't be cast as its lower half
rules:
  2026-04: ["710.2"]
players:
  - {name: Alex, hand: [Akki Lavarunner], battlefield: [4 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Akki Lavarunner, by: Alex, face: "Tok-Tok, Volcano Born", refused: true}
  - {cast: Akki Lavarunner, by: Alex}
  - expect: {cards: {Akki Lavarunner: {zone: stack}}}
