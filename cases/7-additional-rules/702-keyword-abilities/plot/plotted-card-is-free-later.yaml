format: 1
id: plotted-card-is-free-later
title: A plotted card is cast for nothing in a later turn
rules:
  2026-04: ["702.170d"]
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [{card: Djinn of Fool's Fall, as: djinn}]
  - name: Bianca
steps:
  - {special: djinn, by: Alex, using: plot}
  - {cast: djinn, by: Alex, using: plot, refused: true}
  - advance: {turn: Alex, step: main-1}
  - {cast: djinn, by: Alex, using: plot}
  - resolve: all
  - expect:
      cards: {djinn: {zone: battlefield}}
      count: [{is: 0, name: Island, tapped: true}]
