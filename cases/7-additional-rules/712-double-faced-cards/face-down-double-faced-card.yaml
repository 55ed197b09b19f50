format: 1
id: face-down-double-faced-card
title: A manifested double-faced card is a blank 2/2 and turns up as its front face
rules:
  2026-04: ["712.15", "712.15a"]
players:
  - name: Alex
    battlefield: [2 Forest, Swamp]
    hand: [Manifest Dread]
    library: [{card: Concealing Curtains, as: wall}, Island]
  - name: Bianca
steps:
  - {cast: Manifest Dread, by: Alex, pay: [2 Forest]}
  - {resolve: all, choices: [{by: Alex, pick: [wall]}]}
  - expect:
      cards: {wall: {face_down: true, power: 2, toughness: 2, keywords: []}}
  - {special: wall, by: Alex}
  - expect:
      cards: {wall: {name: Concealing Curtains, keywords: [defender]}}
