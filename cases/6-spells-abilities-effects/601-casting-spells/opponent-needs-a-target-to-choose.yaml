format: 1
id: opponent-needs-a-target-to-choose
title: A spell whose target an opponent chooses can't be cast if there is none to choose
rules:
  2026-04: ["601.2c"]
players:
  - name: Alex
    battlefield: [5 Plains]
    hand: [Evangelize]
  - name: Bianca
    hand: [Ashcoat Bear]
    battlefield: [2 Forest]
steps:
  - {cast: Evangelize, by: Alex, refused: true, choices: [{by: Alex, accept: false, if_asked: true}]}
  - {cast: Ashcoat Bear, by: Bianca}
  - resolve: all
  - {cast: Evangelize, by: Alex, choices: [{by: Alex, accept: false, if_asked: true}, {by: Bianca, pick: [Ashcoat Bear], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Ashcoat Bear: {controller: Alex}}}
