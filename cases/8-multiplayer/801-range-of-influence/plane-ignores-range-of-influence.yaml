format: 1
id: plane-ignores-range-of-influence
title: A plane affects a creature outside its controller's range of influence
rules:
  2026-04: ["801.18"]
game: {variant: planechase, range: 1}
players:
  - name: Alex
    command: [Krosa]
  - name: Bianca
  - name: Carissa
    hand: [Ashcoat Bear]
    battlefield: [2 Forest]
  - name: Dan
steps:
  - {cast: Ashcoat Bear, by: Carissa}
  - resolve: all
  - expect:
      cards: {Ashcoat Bear: {power: 4}}
