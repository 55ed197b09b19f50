format: 1
id: artificial-evolution-needs-a-different-word
title: Artificial Evolution can't swap a creature type for itself
rules:
  2026-04: ["612.1"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Artificial%20Evolution
notes: From the ruling of 2004-10-04 on Artificial Evolution.
players:
  - name: Alex
    hand: [Artificial Evolution]
    battlefield: [Island, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Artificial Evolution, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, name: Bear}, {by: Alex, name: Bear, refused: true}, {by: Alex, name: Elf}]}
  - {expect: {cards: {Grizzly Bears: {subtypes: [Elf]}}}}
