format: 1
id: morph-cost-is-paid-by-a-mana-creature
title: A morph cost may be paid with the help of a mana ability that is not a land's
rules:
  2026-04: ["702.37e"]
players:
  - name: Alex
    battlefield: [{card: Glacial Stalker, face_down: true}, Llanowar Elves, 4 Island]
  - name: Bianca
steps:
  - {special: Glacial Stalker, by: Alex, pay: [4 Island, Llanowar Elves]}
  - expect: {cards: {Glacial Stalker: {face_down: false}}}
