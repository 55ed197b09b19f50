format: 1
id: milled-card-is-found
title: An effect reads the type of the card that it milled, even one that went to exile
rules:
  2026-04: ["701.17c"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Aberrant Researcher]
    library: [Shock, 5 Island]
  - name: Bianca
    battlefield: [Rest in Peace]
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect:
      cards: {Shock: {zone: exile}, Aberrant Researcher: {transformed: true}}
