format: 1
id: double-faced-spell-is-cast-front-up
title: A double-faced card is cast and enters as its front face
rules:
  2026-04: ["712.11", "712.13"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [{card: Kruin Outlaw, as: outlaw}]
  - name: Bianca
steps:
  - {cast: outlaw, by: Alex, face: Terror of Kruin Pass, refused: true}
  - {cast: outlaw, by: Alex}
  - resolve: all
  - expect:
      cards: {outlaw: {name: Kruin Outlaw, power: 2, toughness: 2}}
