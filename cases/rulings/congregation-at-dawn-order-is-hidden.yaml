format: 1
id: congregation-at-dawn-order-is-hidden
title: The opponent can't see the cards that Congregation at Dawn has put on top
rules:
  2026-04: ["401.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Congregation%20at%20Dawn
notes: From the ruling of 2005-10-01 on Congregation at Dawn.
players:
  - name: Alex
    hand: [Congregation at Dawn]
    battlefield: [2 Forest, Plains]
    library: [3 Island, Grizzly Bears, Hill Giant, Craw Wurm]
  - name: Bianca
setup:
  - {cast: Congregation at Dawn, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears, Hill Giant, Craw Wurm]}, {by: Alex, order: [Craw Wurm, Grizzly Bears, Hill Giant]}]}
steps:
  - {expect: {players: {Alex: {library: [Craw Wurm, Grizzly Bears, Hill Giant, 3 Island]}}, count: [{zone: library, owner: Alex, visible_to: [Alex, Bianca], is: 0}, {zone: library, owner: Alex, visible_to: [Bianca], is: 0}]}}
