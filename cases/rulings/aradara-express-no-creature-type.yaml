format: 1
id: aradara-express-no-creature-type
title: A crewed Aradara Express is a creature whose only subtype is Vehicle
rules:
  2026-04: ["702.122a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Aradara%20Express
notes: From the ruling of 2017-09-29 on Aradara Express.
players:
  - name: Alex
    battlefield: [Aradara Express, Craw Wurm]
  - name: Bianca
steps:
  - {activate: Aradara Express, by: Alex, choices: [{by: Alex, pick: [Craw Wurm], if_asked: true}]}
  - {resolve: all}
  - {expect: {cards: {Aradara Express: {types: [artifact, creature], subtypes: [Vehicle]}}}}
