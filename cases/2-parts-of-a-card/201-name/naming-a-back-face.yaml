format: 1
id: naming-a-back-face
title: The back face of a double-faced card can be named, which stops that face only
rules:
  2026-04: ["201.4d"]
players:
  - name: Alex
    hand: [Sorcerous Spyglass]
    battlefield:
      - 2 Plains
      - {card: Garruk Relentless, as: front}
      - {card: Garruk Relentless, as: back, transformed: true, counters: {loyalty: 2}}
  - name: Bianca
steps:
  - {cast: Sorcerous Spyglass, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, name: "Garruk, the Veil-Cursed"}
  - {activate: back, by: Alex, ability: "+1", refused: true}
  - {activate: front, by: Alex, ability: Wolf}
  - resolve: all
  - expect: {count: [{token: Wolf, colors: [green], is: 1}]}
