format: 1
id: protection-from-everything
title: Protection from everything stops a colourless source and prevents all damage
rules:
  2026-04: ["702.16j"]
players:
  - name: Alex
    battlefield: [Rod of Ruin, 3 Mountain]
    hand: [Pyroclasm]
  - name: Bianca
    battlefield: [Progenitus]
branches:
  - name: target
    steps:
      - {activate: Rod of Ruin, by: Alex, targets: [Progenitus], refused: true}
      - {activate: Rod of Ruin, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 19}}
  - name: damage
    steps:
      - {cast: Pyroclasm, by: Alex}
      - resolve: all
      - expect:
          cards: {Progenitus: {damage: 0}}
