format: 1
id: plot-as-a-sorcery
title: Plotting exiles the card at once, and only at sorcery timing
rules:
  2026-04: ["702.170a", "702.170b"]
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [{card: Djinn of Fool's Fall, as: djinn}]
  - name: Bianca
branches:
  - name: main phase
    steps:
      - {special: djinn, by: Alex, using: plot}
      - expect:
          cards: {djinn: {zone: exile}}
          game: {stack: 0}
          count: [{is: 4, name: Island, tapped: true}]
  - name: in combat
    steps:
      - advance: begin-combat
      - {special: djinn, by: Alex, using: plot, refused: true}
