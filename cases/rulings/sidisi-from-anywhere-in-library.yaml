format: 1
id: sidisi-from-anywhere-in-library
title: Sidisi, Brood Tyrant triggers when Vile Entomber takes a creature from deep in the library
rules:
  2026-04: ["603.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Sidisi%2C%20Brood%20Tyrant
notes: From the ruling of 2014-09-20 on Sidisi, Brood Tyrant.
players:
  - name: Alex
    hand: [Vile Entomber]
    battlefield: ['Sidisi, Brood Tyrant', 4 Swamp]
    library: [2 Island, Grizzly Bears, 2 Forest]
  - name: Bianca
steps:
  - {cast: Vile Entomber, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - {expect: {count: [{token: Zombie, is: 1}]}}
