format: 1
id: flash-bought-with-an-extra-cost
title: Rout can be cast in the upkeep for two more mana
rules:
  2026-04: ["601.3c"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Rout]
    battlefield: [7 Plains]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Rout, by: Alex, choices: [{by: Alex, accept: true, if_asked: true}]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}, count: [{name: Plains, tapped: true, is: 7}]}
