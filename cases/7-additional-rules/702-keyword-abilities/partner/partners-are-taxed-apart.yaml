format: 1
id: partners-are-taxed-apart
title: A commander's casts raise its own cost, and not the other's
rules:
  2026-04: ["702.124d"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [7 Plains]
    command: [{card: "Rograkh, Son of Rohgahh", commander: true, as: kobold}, {card: "Keleth, Sunmane Familiar", commander: true, casts: 2, as: horse}]
  - name: Bianca
steps:
  - {cast: kobold, by: Alex}
  - resolve: all
  - expect:
      cards: {kobold: {zone: battlefield}}
      count: [{name: Plains, tapped: true, is: 0}]
  - {cast: horse, by: Alex}
  - expect:
      count: [{name: Plains, tapped: true, is: 6}]
