format: 1
id: partners-are-taxed-apart
title: One commander's casts don't raise the other's cost
rules:
  2026-04: ["702.124d"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [Mountain]
    command: [{card: "Rograkh, Son of Rohgahh", commander: true, as: kobold}, {card: "Keleth, Sunmane Familiar", commander: true, casts: 2, as: horse}]
  - name: Bianca
steps:
  - {cast: kobold, by: Alex}
  - resolve: all
  - expect:
      cards: {kobold: {zone: battlefield}, Mountain: {tapped: false}}
