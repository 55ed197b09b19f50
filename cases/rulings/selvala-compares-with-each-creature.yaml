format: 1
id: selvala-compares-with-each-creature
title: Selvala compares the new creature's power with that of each other creature as her ability resolves
rules:
  2026-04: [608.2h]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Selvala%2C%20Heart%20of%20the%20Wilds
notes: From a ruling on Selvala, Heart of the Wilds.
players:
  - name: Alex
    battlefield: ['Selvala, Heart of the Wilds', 4 Forest]
    hand: [Grizzly Bears, Giant Growth, Llanowar Elves]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {resolve: all, choices: [{by: Alex, if_asked: true, accept: true}]}
  - {expect: {players: {Alex: {hand: 2}}}}
  - {cast: Llanowar Elves, by: Alex}
  - {resolve: top}
  - {cast: Giant Growth, by: Alex, targets: [Llanowar Elves]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {expect: {players: {Alex: {hand: 1}}}}
