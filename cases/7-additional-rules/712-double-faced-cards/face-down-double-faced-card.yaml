format: 1
id: face-down-double-faced-card
title: A manifested double-faced card is a blank 2/2 and turns up as its front face
rules:
  2026-04: ["712.15", "712.15a"]
players:
  - name: Alex
    battlefield: [3 Plains]
    hand: [Soul Summons]
    library: [{card: Thraben Gargoyle, as: gargoyle}, Island]
  - name: Bianca
steps:
  - {cast: Soul Summons, by: Alex}
  - resolve: all
  - expect:
      cards: {gargoyle: {face_down: true, power: 2, toughness: 2, keywords: []}}
  - {special: gargoyle, by: Alex}
  - expect:
      cards: {gargoyle: {name: Thraben Gargoyle, keywords: [defender]}}
